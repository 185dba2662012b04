BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE boards (
	id VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	preset VARCHAR,
	rule_set VARCHAR NOT NULL,
	label VARCHAR,
	day VARCHAR,
	PRIMARY KEY (id)
);
INSERT INTO "boards" VALUES('48eb1b7b55ce9ee6','warren','classic','cd371dcd47af7e963ee80a3e',NULL,NULL);
CREATE TABLE carry_codes (
	code VARCHAR NOT NULL,
	player VARCHAR NOT NULL,
	expires VARCHAR NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "carry_codes" VALUES('ba3516de4d09b30d8da2282760e56b6f1445b748b6f8899945d7024e8e04702b','855d590b8d515d62b948f59e0633fd6b','2026-12-25T21:48:10.153340+00:00');
CREATE TABLE daily_seeds (
	game VARCHAR NOT NULL,
	day VARCHAR NOT NULL,
	seed VARCHAR NOT NULL,
	PRIMARY KEY (game, day)
);
INSERT INTO "daily_seeds" VALUES('warren','2026-12-25','7948631437649001729');
CREATE TABLE devices (
	device VARCHAR NOT NULL,
	player VARCHAR NOT NULL,
	PRIMARY KEY (device)
);
INSERT INTO "devices" VALUES('52e501eb161b34a970d06363700338b8','855d590b8d515d62b948f59e0633fd6b');
CREATE TABLE entries (
	run VARCHAR NOT NULL,
	board VARCHAR NOT NULL,
	position VARCHAR NOT NULL,
	finished VARCHAR NOT NULL,
	PRIMARY KEY (run),
	CONSTRAINT entry_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "entries" VALUES('0a7e19f995f1db49','48eb1b7b55ce9ee6','04478042887167322615','2026-12-25T21:33:09.708376+00:00');
CREATE TABLE errors (
	id VARCHAR NOT NULL,
	device_kind VARCHAR NOT NULL,
	page VARCHAR NOT NULL,
	input INTEGER,
	t BIGINT,
	done BOOLEAN NOT NULL,
	player VARCHAR,
	run VARCHAR,
	created VARCHAR NOT NULL,
	source VARCHAR NOT NULL,
	message VARCHAR NOT NULL,
	stack VARCHAR NOT NULL,
	likeness VARCHAR NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT error_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "errors" VALUES('b917b92fc26ab923','desktop','',NULL,NULL,0,'855d590b8d515d62b948f59e0633fd6b','0a7e19f995f1db49','2026-12-25T21:33:10.180510+00:00','page','TypeError: x is null','','32172443fcecd68d');
CREATE TABLE feedback (
	id VARCHAR NOT NULL,
	device_kind VARCHAR NOT NULL,
	page VARCHAR NOT NULL,
	input INTEGER,
	t BIGINT,
	done BOOLEAN NOT NULL,
	created VARCHAR NOT NULL,
	player VARCHAR NOT NULL,
	about_run VARCHAR,
	text VARCHAR NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT feedback_run FOREIGN KEY(about_run) REFERENCES runs (id) ON DELETE SET NULL
);
INSERT INTO "feedback" VALUES('e5d80970b396cf0e','desktop','',3,1099511627776,0,'2026-12-25T21:33:10.165138+00:00','855d590b8d515d62b948f59e0633fd6b','0a7e19f995f1db49','It''s "too" hard;
far too hard.');
CREATE TABLE inputs (
	run VARCHAR NOT NULL,
	seq INTEGER NOT NULL,
	input JSON NOT NULL,
	checkpoint VARCHAR,
	PRIMARY KEY (run, seq),
	CONSTRAINT input_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',0,'{"t": 0, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',1,'{"t": 1, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',2,'{"t": 2, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',3,'{"t": 3, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',4,'{"t": 4, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',5,'{"t": 5, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',6,'{"t": 6, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',7,'{"t": 7, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',8,'{"t": 8, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',9,'{"t": 9, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',10,'{"t": 10, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',11,'{"t": 11, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',12,'{"t": 12, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',13,'{"t": 13, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',14,'{"t": 14, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',15,'{"t": 15, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',16,'{"t": 16, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',17,'{"t": 17, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',18,'{"t": 18, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',19,'{"t": 19, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',20,'{"t": 20, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',21,'{"t": 21, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',22,'{"t": 22, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',23,'{"t": 23, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',24,'{"t": 24, "action": "stay"}','c5b72e1314d516eae823c754aa011ecc');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',25,'{"t": 25, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',26,'{"t": 26, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',27,'{"t": 27, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',28,'{"t": 28, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',29,'{"t": 29, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',30,'{"t": 30, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',31,'{"t": 31, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',32,'{"t": 32, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',33,'{"t": 33, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',34,'{"t": 34, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',35,'{"t": 35, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',36,'{"t": 36, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',37,'{"t": 37, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',38,'{"t": 38, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',39,'{"t": 39, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',40,'{"t": 40, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',41,'{"t": 41, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',42,'{"t": 42, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',43,'{"t": 43, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',44,'{"t": 44, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',45,'{"t": 45, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',46,'{"t": 46, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',47,'{"t": 47, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',48,'{"t": 48, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',49,'{"t": 49, "action": "stay"}','3599522a0fec96d090156e38206e57a8');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',50,'{"t": 50, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',51,'{"t": 51, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',52,'{"t": 52, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',53,'{"t": 53, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',54,'{"t": 54, "action": "take deepen"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',55,'{"t": 54, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',56,'{"t": 55, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',57,'{"t": 56, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',58,'{"t": 57, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',59,'{"t": 58, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',60,'{"t": 59, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',61,'{"t": 60, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',62,'{"t": 61, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',63,'{"t": 62, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',64,'{"t": 63, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',65,'{"t": 64, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',66,'{"t": 65, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',67,'{"t": 66, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',68,'{"t": 67, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',69,'{"t": 68, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',70,'{"t": 69, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',71,'{"t": 70, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',72,'{"t": 71, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',73,'{"t": 72, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',74,'{"t": 73, "action": "stay"}','973a31b42eb64482d418ed2322b53c3c');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',75,'{"t": 74, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',76,'{"t": 75, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',77,'{"t": 76, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',78,'{"t": 77, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',79,'{"t": 78, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',80,'{"t": 79, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',81,'{"t": 80, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',82,'{"t": 81, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',83,'{"t": 82, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',84,'{"t": 83, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',85,'{"t": 84, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',86,'{"t": 85, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',87,'{"t": 86, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',88,'{"t": 87, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',89,'{"t": 88, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',90,'{"t": 89, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',91,'{"t": 90, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',92,'{"t": 91, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',93,'{"t": 92, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',94,'{"t": 93, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',95,'{"t": 94, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',96,'{"t": 95, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',97,'{"t": 96, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',98,'{"t": 97, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',99,'{"t": 98, "action": "stay"}','58fdb06136349d3a2fa2969ed8e48036');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',100,'{"t": 99, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',101,'{"t": 100, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',102,'{"t": 101, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',103,'{"t": 102, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',104,'{"t": 103, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',105,'{"t": 104, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',106,'{"t": 105, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',107,'{"t": 106, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',108,'{"t": 107, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',109,'{"t": 108, "action": "take brood"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',110,'{"t": 108, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',111,'{"t": 109, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',112,'{"t": 110, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',113,'{"t": 111, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',114,'{"t": 112, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',115,'{"t": 113, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',116,'{"t": 114, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',117,'{"t": 115, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',118,'{"t": 116, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',119,'{"t": 117, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',120,'{"t": 118, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',121,'{"t": 119, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',122,'{"t": 120, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',123,'{"t": 121, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',124,'{"t": 122, "action": "stay"}','9d04c2b1ea8b33642d36037416f1aefb');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',125,'{"t": 123, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',126,'{"t": 124, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',127,'{"t": 125, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',128,'{"t": 126, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',129,'{"t": 127, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',130,'{"t": 128, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',131,'{"t": 129, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',132,'{"t": 130, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',133,'{"t": 131, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',134,'{"t": 132, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',135,'{"t": 133, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',136,'{"t": 134, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',137,'{"t": 135, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',138,'{"t": 136, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',139,'{"t": 137, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',140,'{"t": 138, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',141,'{"t": 139, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',142,'{"t": 140, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',143,'{"t": 141, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',144,'{"t": 142, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',145,'{"t": 143, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',146,'{"t": 144, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',147,'{"t": 145, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',148,'{"t": 146, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',149,'{"t": 147, "action": "stay"}','e9cbd532c3a186695a9f22df2683f023');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',150,'{"t": 148, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',151,'{"t": 149, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',152,'{"t": 150, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',153,'{"t": 151, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',154,'{"t": 152, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',155,'{"t": 153, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',156,'{"t": 154, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',157,'{"t": 155, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',158,'{"t": 156, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',159,'{"t": 157, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',160,'{"t": 158, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',161,'{"t": 159, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',162,'{"t": 160, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',163,'{"t": 161, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',164,'{"t": 162, "action": "take teeth"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',165,'{"t": 162, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',166,'{"t": 163, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',167,'{"t": 164, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',168,'{"t": 165, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',169,'{"t": 166, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',170,'{"t": 167, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',171,'{"t": 168, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',172,'{"t": 169, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',173,'{"t": 170, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',174,'{"t": 171, "action": "stay"}','899333c906a9258c0b29d03fd309cb70');
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',175,'{"t": 172, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('0a7e19f995f1db49',176,'{"t": 173, "action": "stay"}',NULL);
INSERT INTO "inputs" VALUES('ed2b2ce90117f9e1',0,'{"t": 0, "action": {"type": "say", "surface": "forge", "text": "carve a spear"}}',NULL);
INSERT INTO "inputs" VALUES('ed2b2ce90117f9e1',1,'{"t": 0, "answer": {"judge": "built-in", "proposal": {"verdict": "attempt", "reason": "The bone will take a point, and a point is what counts.", "costs": [{"name": "bone", "amount": 2}, {"name": "wood", "amount": 2}], "gains": [], "makes": {"name": "Bone spear", "description": "Made from bone and wood. It is meant to hurt.", "effects": [{"name": "damage", "amount": 1}, {"name": "reach", "amount": 1}]}, "takes_apart": null, "hours": 1, "difficulty": 2, "narration": {"success": "You test the spear with a thumb, and regret it.", "partial": "A hairline crack runs through the spear.", "failure": "One blow too many, and the spear is in pieces."}}}}',NULL);
INSERT INTO "inputs" VALUES('7c88b9d4700d1cd2',0,'{"t": 0, "action": "start"}',NULL);
CREATE TABLE notes (
	id VARCHAR NOT NULL,
	created VARCHAR NOT NULL,
	text VARCHAR NOT NULL,
	run VARCHAR NOT NULL,
	frame INTEGER NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT note_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "notes" VALUES('35fc114d3e96f19d','2026-12-25T21:33:10.224936+00:00','Stayed too long.','0a7e19f995f1db49',3);
CREATE TABLE players (
	player VARCHAR NOT NULL,
	name VARCHAR,
	name_hidden BOOLEAN NOT NULL, named VARCHAR DEFAULT '' NOT NULL,
	PRIMARY KEY (player)
);
INSERT INTO "players" VALUES('855d590b8d515d62b948f59e0633fd6b','Ωμέγα 兎',0,'2026-12-25T21:33:10.117452+00:00');
CREATE TABLE plays (
	run VARCHAR NOT NULL,
	player VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	rule_set VARCHAR NOT NULL,
	device_kind VARCHAR NOT NULL,
	started VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	reached BOOLEAN NOT NULL,
	picks JSON NOT NULL,
	PRIMARY KEY (run),
	CONSTRAINT play_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "plays" VALUES('0a7e19f995f1db49','855d590b8d515d62b948f59e0633fd6b','warren','cd371dcd47af7e963ee80a3e','desktop','2026-12-25T21:33:08.052122+00:00',1,1,'{"Deepen": [1, 1], "Teeth": [3, 1], "Scatter": [2, 0], "Brood": [1, 1], "Legs": [2, 0]}');
CREATE TABLE rule_sets (
	id VARCHAR NOT NULL,
	dials JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rule_sets" VALUES('cd371dcd47af7e963ee80a3e','{"night.ticks": 54, "night.dawns": 8, "night.truce": 3, "land.width": 28, "land.height": 18, "land.coarse_cell": 7.0, "land.middle_cell": 3.5, "land.fine_cell": 1.8, "land.coarse_weight": 6.0, "land.middle_weight": 3.0, "land.fine_weight": 1.0, "land.mountain_base": 0.03, "land.mountain_span": 0.17, "land.lake_base": 0.02, "land.lake_span": 0.16, "land.forest_base": 0.08, "land.forest_span": 0.42, "land.warrens_base": 5, "land.warrens_span": 4, "land.warren_spacing": 6, "land.warren_margin": 2, "land.extra_links": 0.25, "land.road_base": 0.25, "land.road_span": 0.75, "ground.open_cost": 2, "ground.road_cost": 1, "ground.forest_cost": 3, "ground.lake_cost": 6, "ground.open_noise": 1.0, "ground.road_noise": 1.4, "ground.forest_noise": 0.6, "ground.lake_noise": 1.2, "warren.deep_noise": 0.45, "warren.mid_noise": 0.7, "warren.shallow_noise": 1.0, "warren.combat_noise": 1.44, "warren.nursery_noise": 1.61, "warren.combat_bonus": 0.3, "warren.defense_bonus": 0.3, "warren.defense_exit": 2, "warren.scout_hush": 0.3, "warren.nursery_growth": 1, "attunement.gain": 0.25, "attunement.decay": 0.88, "attunement.shows_belief": 0.5, "troop.size": 4, "troop.move_points": 3, "troop.bank": 6, "troop.holding_noise": 0.7, "troop.can_attack": true, "troop.can_spend": true, "troop.kept": 2, "cover.enabled": false, "cover.ticks": 12, "cover.noise": 0.2, "cover.found_at": 0, "cover.growth": 0, "growth.base": 1, "growth.step": 1, "growth.second_at": 10, "growth.third_at": 20, "growth.leaving_loss": 3, "route.danger_on": 18, "route.danger_beside": 12, "route.danger_near": 6, "route.bolt_range": 5, "route.bolt_points": 0.08, "route.bolt_cap": 8.0, "hunter.strength": 7.73, "hunter.nightly_gain": 0.287, "hunter.first_night": 2, "hunter.more_a_night": 1, "hunter.reinforce_every": 11, "hunter.returns_after": 12, "hunter.bank": 3.0, "hunter.entry_gap": 0, "sweeper.from_night": 1, "sweeper.strength": 1.0, "sweeper.sight": 5, "sweeper.hearing": 1.0, "sweeper.move_points": 2.0, "tracker.from_night": 2, "tracker.strength": 0.9, "tracker.sight": 4, "tracker.hearing": 1.0, "tracker.move_points": 2.0, "listener.from_night": 3, "listener.strength": 0.8, "listener.sight": 3, "listener.hearing": 1.9, "listener.move_points": 2.0, "hound.from_night": 4, "hound.strength": 1.3, "hound.sight": 4, "hound.hearing": 0.8, "hound.move_points": 3.0, "belief.run_habit": 4.0, "belief.family_habit": 2.0, "belief.hearing_radius": 1.27, "belief.hearing_blur": 0.75, "belief.silence": 0.9, "belief.seen_empty": 0.08, "belief.poked_empty": 0.05, "belief.spread": 0.17, "belief.homing": 0.04, "belief.located": 0.5, "estimate.enabled": false, "estimate.prior": 5.0, "estimate.growth": 1.3, "estimate.gain": 0.25, "estimate.eavesdrop": 0.3, "sight.through_forest": 2, "sight.into_forest": 2, "sight.poke": 1, "search.reach": 9.0, "search.crowding": 3, "search.rethink_every": 3, "search.sector_floor": 0.02, "tracks.last": 14, "tracks.nose": 1, "tracks.end_weight": 0.15, "tracks.end_range": 4, "siege.enabled": true, "siege.range": 3, "siege.muster_range": 4, "siege.muster_margin": 1.01, "fight.contact": 1, "fight.join_range": 3, "fight.attack_range": 2, "fight.fortify": 1.04, "fight.attack": 0.99, "fight.luck": 0.25, "fight.losses": 0.3, "fight.wading": false, "decoy.cost": 4, "decoy.ticks": 10, "decoy.noise": 1.4, "rearguard.cost": 5, "rearguard.delay": 4.0, "scout.cost": 3, "scout.ticks": 10, "dig.cost": 8, "dig.spacing": 3, "dig.attuned": 0.1, "dig.depth": 0, "dawn.wake_share": 0.33, "dawn.wake_least": 4, "dawn.reserve_share": 1.0, "dawn.offers": 3, "boon.brood_growth": 1, "boon.brood_every": 3, "boon.hush": 0.8, "boon.teeth": 1.2, "boon.walls": 1.2, "boon.legs": 1, "boon.dig_nearest": 4, "boon.dig_farthest": 7, "boon.scatter": 0.5, "family.heirlooms": 3, "family.born_attunement": 0.6, "twin.earliest": 3, "twin.grace": 6, "advice.slack": 2, "advice.horizon": 12, "frame.heath.water": 0.2, "frame.heath.relief": 0.2, "frame.heath.cover": 0.25, "frame.heath.roads": 0.3, "frame.heath.warrens": 0.4, "frame.fen.water": 0.75, "frame.fen.relief": 0.1, "frame.fen.cover": 0.4, "frame.fen.roads": 0.15, "frame.fen.warrens": 0.4, "frame.crags.water": 0.15, "frame.crags.relief": 0.75, "frame.crags.cover": 0.2, "frame.crags.roads": 0.25, "frame.crags.warrens": 0.25, "frame.wildwood.water": 0.25, "frame.wildwood.relief": 0.2, "frame.wildwood.cover": 0.75, "frame.wildwood.roads": 0.1, "frame.wildwood.warrens": 0.4, "frame.crossroads.water": 0.2, "frame.crossroads.relief": 0.2, "frame.crossroads.cover": 0.2, "frame.crossroads.roads": 0.75, "frame.crossroads.warrens": 0.4, "frame.downs.water": 0.15, "frame.downs.relief": 0.4, "frame.downs.cover": 0.15, "frame.downs.roads": 0.4, "frame.downs.warrens": 0.65, "frame.tarns.water": 0.6, "frame.tarns.relief": 0.6, "frame.tarns.cover": 0.2, "frame.tarns.roads": 0.2, "frame.tarns.warrens": 0.2, "frame.barrens.water": 0.1, "frame.barrens.relief": 0.35, "frame.barrens.cover": 0.1, "frame.barrens.roads": 0.25, "frame.barrens.warrens": 0.1, "frame.orchards.water": 0.25, "frame.orchards.relief": 0.15, "frame.orchards.cover": 0.55, "frame.orchards.roads": 0.6, "frame.orchards.warrens": 0.4, "frame.meres.water": 0.65, "frame.meres.relief": 0.2, "frame.meres.cover": 0.35, "frame.meres.roads": 0.5, "frame.meres.warrens": 0.4, "frame.pinewood.water": 0.35, "frame.pinewood.relief": 0.6, "frame.pinewood.cover": 0.6, "frame.pinewood.roads": 0.25, "frame.pinewood.warrens": 0.4, "frame.dales.water": 0.5, "frame.dales.relief": 0.45, "frame.dales.cover": 0.45, "frame.dales.roads": 0.45, "frame.dales.warrens": 0.4}');
INSERT INTO "rule_sets" VALUES('eef3bf8579fd46bdedb23eab','{"season.days": 12, "season.hours": 10, "season.evening": 2, "season.tricks_fade": 2, "season.turns_an_hour": 6, "season.cold": 8, "season.deepening": 0.68, "season.spread": 0.6, "body.chill_a_warmth": 64, "body.cold_a_fuel": 3, "body.dark_cold": 20, "body.dark_sight": 5, "body.warmth_an_hour": 2, "body.meal": 3, "body.thrift_saves": 1, "body.hunger_harm": 2, "body.cold_harm": 1, "body.healing": 1, "body.walls_a_draught": 5, "body.sound_walls": 8, "outdoors.gathering_turns": 4, "outdoors.drift_turns": 2, "outdoors.drifts": 24, "outdoors.pond_radius": 2, "outdoors.damage": 1, "outdoors.collision": 1, "outdoors.hares": 1, "outdoors.alarm": 4, "gear.uses": 5, "gear.flawed_percent": 50, "gear.spring_wear": 2, "gear.lure_range": 2, "gear.ward_range": 1, "gear.catch_percent": 15, "gear.trap_spacing": 5, "gear.apprentice_level": 2, "gear.steady_edge": 12, "farm.crop_a_row": 2, "farm.thirst": 1, "farm.healthy_from": 2, "farm.green_thumb": 1, "siege.turns": 20, "siege.distance": 5, "siege.distraction": 2, "siege.breach_harm": 2, "siege.theft": 2, "siege.first_day": 3, "siege.shortest_peace": 3, "siege.longest_peace": 4, "siege.most_raiders": 6, "director.threat": 0.0, "director.rise": 2.1, "director.muster_percent": 82, "director.most_banked": 5, "director.rot_percent": 15, "director.most_decay": 2, "director.most_regrowth": 1, "director.gale_harm": 2, "director.gale_threat": 2, "director.gift_threat": 2, "director.smoky_from": 5, "director.rich_from": 8, "director.event_percent": 55, "terms.worth_an_hour": 32, "terms.idle_worth_an_hour": 4, "terms.most_hours": 6, "terms.makeshift_percent": 50, "terms.repeat_percent": 25, "terms.scrap_percent": 50, "terms.most_effects": 3, "terms.most_things": 12, "terms.thing_worth_a_grade": 12, "terms.gain_worth_a_grade": 48, "terms.percent_a_grade": 12, "terms.partial_percent": 60, "terms.hurts_from": 4, "terms.most_harm": 2, "ledger.wood.start": 8, "ledger.wood.most": 99, "ledger.wood.worth": 4, "ledger.stone.start": 2, "ledger.stone.most": 99, "ledger.stone.worth": 4, "ledger.fibre.start": 3, "ledger.fibre.most": 99, "ledger.fibre.worth": 4, "ledger.fibre.cap": 3, "ledger.bone.start": 2, "ledger.bone.most": 99, "ledger.bone.worth": 5, "ledger.hide.start": 1, "ledger.hide.most": 99, "ledger.hide.worth": 8, "ledger.iron.start": 0, "ledger.iron.most": 99, "ledger.iron.worth": 12, "ledger.herb.start": 1, "ledger.herb.most": 99, "ledger.herb.worth": 6, "ledger.seed.start": 2, "ledger.seed.most": 99, "ledger.seed.worth": 6, "ledger.seed.cap": 2, "ledger.food.start": 6, "ledger.food.most": 99, "ledger.food.worth": 8, "ledger.food.cap": 20, "ledger.rations.start": 0, "ledger.rations.most": 99, "ledger.rations.worth": 8, "ledger.rations.cap": 6, "ledger.crop.start": 0, "ledger.crop.most": 99, "ledger.crop.worth": 8, "ledger.health.start": 10, "ledger.health.most": 10, "ledger.health.worth": 6, "ledger.health.cap": 3, "ledger.warmth.start": 10, "ledger.warmth.most": 10, "ledger.warmth.worth": 1, "ledger.warmth.cap": 6, "ledger.fire.start": 2, "ledger.fire.most": 14, "ledger.fire.worth": 4, "ledger.fire.cap": 10, "ledger.walls.start": 8, "ledger.walls.most": 20, "ledger.walls.worth": 2, "ledger.walls.cap": 8, "ledger.door.start": 4, "ledger.door.most": 8, "ledger.door.worth": 3, "ledger.door.cap": 4, "ledger.lore.start": 0, "ledger.lore.most": 4, "ledger.lore.worth": 12, "ledger.lore.cap": 1, "ledger.thrift.start": 0, "ledger.thrift.most": 1, "ledger.thrift.worth": 4, "ledger.thrift.cap": 1, "ledger.sleep.start": 0, "ledger.sleep.most": 1, "ledger.sleep.worth": 0, "ledger.sleep.cap": 1, "ledger.planted.start": 0, "ledger.planted.most": 3, "ledger.planted.worth": 6, "ledger.planted.cap": 3, "ledger.soil.start": 0, "ledger.soil.most": 2, "ledger.soil.worth": 8, "ledger.soil.cap": 1, "ledger.water.start": 1, "ledger.water.most": 4, "ledger.water.worth": 1, "ledger.water.cap": 4, "ledger.growth.start": 0, "ledger.growth.most": 4, "ledger.growth.worth": 16, "ledger.growth.cap": 1, "ledger.vigour.start": 3, "ledger.vigour.most": 3, "ledger.vigour.worth": 3, "ledger.vigour.cap": 3, "effects.damage.worth": 9, "effects.damage.cap": 3, "effects.damage.strength": 1, "effects.reach.worth": 6, "effects.reach.cap": 2, "effects.reach.strength": 1, "effects.push.worth": 5, "effects.push.cap": 3, "effects.push.strength": 1, "effects.light.worth": 8, "effects.light.cap": 3, "effects.light.strength": 1, "effects.insulation.worth": 10, "effects.insulation.cap": 3, "effects.insulation.strength": 1, "effects.nutrition.worth": 11, "effects.nutrition.cap": 3, "effects.nutrition.strength": 2, "effects.keeping.worth": 6, "effects.keeping.cap": 3, "effects.keeping.strength": 5, "effects.trap.worth": 8, "effects.trap.cap": 3, "effects.trap.strength": 1, "effects.barrier.worth": 4, "effects.barrier.cap": 3, "effects.barrier.strength": 3, "effects.lure.worth": 6, "effects.lure.cap": 3, "effects.lure.strength": 3, "effects.ward.worth": 9, "effects.ward.cap": 3, "effects.ward.strength": 1, "effects.yield_.worth": 10, "effects.yield_.cap": 1, "effects.yield_.strength": 1, "effects.durability.worth": 4, "effects.durability.cap": 3, "effects.durability.strength": 3, "sites.ore.count": 2, "sites.ore.nearest": 10, "sites.ore.furthest": 13, "sites.ore.takings": 2, "sites.ore.gives": 1, "sites.ore.extra": 1, "sites.bush.count": 4, "sites.bush.nearest": 6, "sites.bush.furthest": 10, "sites.bush.takings": 2, "sites.bush.gives": 2, "sites.bush.extra": 1, "sites.reeds.count": 3, "sites.reeds.nearest": 4, "sites.reeds.furthest": 8, "sites.reeds.takings": 2, "sites.reeds.gives": 2, "sites.reeds.extra": 1, "sites.rock.count": 3, "sites.rock.nearest": 5, "sites.rock.furthest": 8, "sites.rock.takings": 2, "sites.rock.gives": 2, "sites.rock.extra": 0, "sites.carcass.count": 1, "sites.carcass.nearest": 6, "sites.carcass.furthest": 9, "sites.carcass.takings": 1, "sites.carcass.gives": 2, "sites.carcass.extra": 2, "sites.tree.count": 20, "sites.tree.nearest": 3, "sites.tree.furthest": 12, "sites.tree.takings": 2, "sites.tree.gives": 3, "sites.tree.extra": 0, "weather.clear.cold": 0, "weather.clear.drifts": -12, "weather.clear.ice": -4, "weather.clear.sight": 40, "weather.clear.threat": 0, "weather.snow.cold": 1, "weather.snow.drifts": 16, "weather.snow.ice": -8, "weather.snow.sight": 40, "weather.snow.threat": 1, "weather.frost.cold": 2, "weather.frost.drifts": -6, "weather.frost.ice": 12, "weather.frost.sight": 40, "weather.frost.threat": 2, "weather.blizzard.cold": 4, "weather.blizzard.drifts": 28, "weather.blizzard.ice": -12, "weather.blizzard.sight": 5, "weather.blizzard.threat": 4, "foes.wolf.health": 2, "foes.wolf.food": 0, "foes.wolf.hide": 1, "foes.wolf.bone": 1, "foes.wolf.damage": 3, "foes.wolf.battering": 1, "foes.wolf.threat": 3, "foes.wolf.notices": 5, "foes.wolf.range": 2, "foes.boar.health": 4, "foes.boar.food": 2, "foes.boar.hide": 1, "foes.boar.bone": 1, "foes.boar.damage": 3, "foes.boar.battering": 2, "foes.boar.threat": 6, "foes.boar.notices": 5, "foes.boar.range": 5, "foes.thief.health": 2, "foes.thief.food": 0, "foes.thief.hide": 1, "foes.thief.bone": 0, "foes.thief.damage": 2, "foes.thief.battering": 2, "foes.thief.threat": 2, "foes.thief.notices": 6, "foes.thief.range": 4, "foes.bear.health": 10, "foes.bear.food": 3, "foes.bear.hide": 2, "foes.bear.bone": 2, "foes.bear.damage": 5, "foes.bear.battering": 4, "foes.bear.threat": 10, "foes.hare.health": 1, "foes.hare.food": 2, "foes.hare.hide": 1, "foes.hare.bone": 1, "foes.hare.notices": 3}');
INSERT INTO "rule_sets" VALUES('803d497ccf827dfe8150ce82','{"knight.column": 3, "knight.row": 7, "knight.lives": 3, "knight.damage": 1, "knight.combo_ms": 2500, "knight.transform_moves": 10, "knight.ally_damage": 1, "knight.route_hops": 4, "knight.dozes_after": 16, "strike.bounce_ms": 130, "strike.stagger": 1, "strike.early_ms": 100, "strike.late_ms": 200, "tray.first": 2, "tray.single_steps": 2, "tray.step": 2, "tray.showy_drops": 2, "draft.fewest": 25, "draft.most": 30, "rescue.enabled": true, "rescue.after": 20, "rescue.one_in": 8, "king.enabled": true, "king.after": 1000, "king.health": 250, "king.descends_every": 3, "king.calls_every": 4, "king.guards": 2, "king.guard_health": 3, "turns.enabled": false, "turns.moves_a_beat": 3, "mastery.first": 15, "mastery.factor": 3, "chunks.enabled": true, "chunks.rest": 4, "chunks.growth": 1.3, "chunks.most_difficulty": 500, "chunks.shortest_beat_ms": 400, "chunks.health_a_point": 3.0, "chunks.swing": 0.15, "chunks.skulls_from": 6, "chunks.skulls_a_point": 0.8, "chunks.edges_from": 4, "difficulty.chunk_1": 1, "difficulty.chunk_2": 2, "difficulty.chunk_3": 4, "difficulty.chunk_4": 2, "difficulty.chunk_5": 3, "difficulty.chunk_6": 6, "difficulty.chunk_7": 4, "difficulty.chunk_8": 5, "difficulty.chunk_9": 9, "difficulty.chunk_10": 5, "difficulty.chunk_11": 7, "difficulty.chunk_12": 12, "difficulty.chunk_13": 7, "difficulty.chunk_14": 9, "difficulty.chunk_15": 15, "difficulty.chunk_16": 9, "difficulty.chunk_17": 12, "difficulty.chunk_18": 19, "difficulty.chunk_19": 12, "difficulty.chunk_20": 15, "difficulty.chunk_21": 24, "difficulty.chunk_22": 15, "difficulty.chunk_23": 19, "difficulty.chunk_24": 30, "beats.chunk_1": 12, "beats.chunk_2": 18, "beats.chunk_3": 24, "beats.chunk_4": 12, "beats.chunk_5": 16, "beats.chunk_6": 24, "beats.chunk_7": 12, "beats.chunk_8": 16, "beats.chunk_9": 24, "beats.chunk_10": 12, "beats.chunk_11": 18, "beats.chunk_12": 24, "beat_ms.chunk_1": 1000, "beat_ms.chunk_2": 950, "beat_ms.chunk_3": 850, "beat_ms.chunk_4": 950, "beat_ms.chunk_5": 900, "beat_ms.chunk_6": 750, "beat_ms.chunk_7": 900, "beat_ms.chunk_8": 850, "beat_ms.chunk_9": 700, "beat_ms.chunk_10": 850, "beat_ms.chunk_11": 800, "beat_ms.chunk_12": 600, "menus.light.from_chunk": 9, "menus.light.health_1": 3, "menus.light.health_2": 1, "menus.light.health_3": 0, "menus.mixed.from_chunk": 12, "menus.mixed.health_1": 2, "menus.mixed.health_2": 2, "menus.mixed.health_3": 1, "menus.heavy.from_chunk": 15, "menus.heavy.health_1": 1, "menus.heavy.health_2": 2, "menus.heavy.health_3": 2, "colours.share": 0.4, "colours.heavy_lives": 2, "colours.stubborn": 13, "colours.armoured": 14, "colours.ember": 16, "colours.mole": 17, "colours.glutton": 19, "colours.thief": 20, "colours.skittish": 22, "colours.heavy": 23, "stream.beat_ms": 850, "stream.beat_step_ms": 80, "stream.score_a_step": 100, "stream.shortest_beat_ms": 100, "stream.first_pawn_ms": 400, "stream.gap_ms": 2000, "stream.gap_step_ms": 15, "stream.gap_floor_ms": 450, "stream.rush_from": 50, "stream.rush_score": 285, "stream.shortest_gap_ms": 120, "item.abacus.shorter": 1, "item.abacus.weight": 2, "item.anchor.lasts": 3, "item.anchor.weight": 2, "item.axe.weight": 2, "item.balloon.every": 3, "item.balloon.rows": 3, "item.balloon.weight": 2, "item.basket.weight": 2, "item.battery.holds": 30, "item.battery.one_in": 2, "item.battery.weight": 2, "item.bee.percent": 100, "item.bee.weight": 2, "item.bell.power": 1, "item.bell.weight": 2, "item.blood_drop.lasts": 3, "item.blood_drop.weight": 2, "item.boom.every": 4, "item.boom.reach": 2, "item.boom.weight": 4, "item.boomerang.every": 5, "item.boomerang.weight": 2, "item.bow.every": 4, "item.bow.power": 2, "item.bow.weight": 2, "item.bowling.reach": 7, "item.bowling.weight": 2, "item.broom.reach": 1, "item.broom.weight": 1, "item.cactus.every": 16, "item.cactus.lasts": 16, "item.cactus.weight": 2, "item.castle.every": 20, "item.castle.weight": 1, "item.cat.every": 12, "item.cat.weight": 2, "item.chains.hops": 2, "item.chains.weight": 4, "item.chequered_flag.every": 8, "item.chequered_flag.rows": 1, "item.chequered_flag.weight": 2, "item.chick.every": 5, "item.chick.strength": 2, "item.chick.weight": 2, "item.cloud.every": 5, "item.cloud.power": 2, "item.cloud.weight": 4, "item.clover.luck": 1, "item.clover.weight": 1, "item.coffee.power": 2, "item.coffee.weight": 2, "item.coin.one_in": 12, "item.coin.lasts": 10, "item.coin.power": 3, "item.coin.pays": 8, "item.coin.weight": 2, "item.cold_face.lasts": 2000, "item.cold_face.weight": 2, "item.comet.every": 8, "item.comet.power": 3, "item.comet.falls": 1, "item.comet.weight": 2, "item.crown.every": 30, "item.crown.weight": 1, "item.cyclone.weight": 2, "item.dagger.every": 3, "item.dagger.power": 1, "item.dagger.weight": 4, "item.dash.after": 3, "item.dash.weight": 2, "item.dog.every": 8, "item.dog.rows": 1, "item.dog.weight": 2, "item.doll.hops": 1, "item.doll.weight": 2, "item.door.weight": 2, "item.drum.power": 2, "item.drum.window": 100, "item.drum.weight": 2, "item.dynamite.power": 3, "item.dynamite.reach": 3, "item.dynamite.weight": 2, "item.eagle.every": 24, "item.eagle.weight": 2, "item.egg.every": 7, "item.egg.strength": 2, "item.egg.weight": 2, "item.fire.every": 2, "item.fire.lasts": 8, "item.fire.weight": 2, "item.fishing_pole.every": 6, "item.fishing_pole.weight": 2, "item.fool.every": 25, "item.fool.weight": 2, "item.footprints.lasts": 2, "item.footprints.weight": 2, "item.frog.every": 25, "item.frog.weight": 2, "item.gem.one_in": 20, "item.gem.lasts": 10, "item.gem.weight": 2, "item.ghost.rows": 2, "item.ghost.weight": 2, "item.gi.power": 2, "item.gi.weight": 2, "item.gift.one_in": 80, "item.gift.weight": 2, "item.glove.more": 2, "item.glove.weight": 1, "item.growing_heart.every": 80, "item.growing_heart.gain": 1, "item.growing_heart.weight": 1, "item.guardian_angel.gain": 2, "item.guardian_angel.weight": 1, "item.hammer.more": 1, "item.hammer.weight": 1, "item.headstone.percent": 50, "item.headstone.weight": 2, "item.heart.gain": 1, "item.heart.weight": 4, "item.helmet.one_in": 2, "item.helmet.weight": 2, "item.hole.every": 10, "item.hole.lasts": 16, "item.hole.weight": 2, "item.honey.one_in": 10, "item.honey.weight": 2, "item.horn.weight": 1, "item.hourglass.lasts": 4, "item.hourglass.weight": 2, "item.ice_cube.power": 2, "item.ice_cube.weight": 2, "item.imp.power": 1, "item.imp.weight": 2, "item.jack_o_lantern.rows": 1, "item.jack_o_lantern.weight": 2, "item.joystick.weight": 2, "item.lightning.every": 4, "item.lightning.power": 2, "item.lightning.weight": 2, "item.link.hops": 1, "item.link.weight": 4, "item.loudspeaker.every": 8, "item.loudspeaker.rows": 1, "item.loudspeaker.weight": 2, "item.magnet.every": 4, "item.magnet.weight": 4, "item.meat.every": 70, "item.meat.gain": 1, "item.meat.weight": 2, "item.meditation.every": 4, "item.meditation.gain": 1, "item.meditation.weight": 2, "item.mirror.weight": 2, "item.moai.power": 1, "item.moai.weight": 2, "item.money_bag.power": 2, "item.money_bag.weight": 2, "item.mouse_trap.every": 8, "item.mouse_trap.lasts": 16, "item.mouse_trap.power": 2, "item.mouse_trap.first_row": 4, "item.mouse_trap.last_row": 6, "item.mouse_trap.weight": 2, "item.mushroom.one_in": 10, "item.mushroom.lasts": 2, "item.mushroom.weight": 2, "item.new_moon.gain": 1, "item.new_moon.weight": 2, "item.note.more": 1, "item.note.per": 4, "item.note.most": 2, "item.note.weight": 2, "item.old_clock.shorter": 2, "item.old_clock.weight": 2, "item.paddle.more": 1, "item.paddle.weight": 2, "item.palette.lasts": 8, "item.palette.needs": 8, "item.palette.weight": 2, "item.pick.weight": 2, "item.pony.every": 6, "item.pony.takes": 4, "item.pony.stays": 16, "item.pony.weight": 1, "item.robot.every": 20, "item.robot.hops": 4, "item.robot.weight": 2, "item.seedling.one_in": 15, "item.seedling.worth": 5, "item.seedling.weight": 4, "item.shaved_ice.gain": 1, "item.shaved_ice.one_in": 6, "item.shaved_ice.weight": 2, "item.shield.every": 45, "item.shield.weight": 4, "item.slot_machine.one_in": 6, "item.slot_machine.weight": 2, "item.snail.one_in": 8, "item.snail.weight": 1, "item.snow.every": 12, "item.snow.lasts": 2000, "item.snow.weight": 2, "item.steam.more": 1, "item.steam.weight": 2, "item.stop_sign.weight": 2, "item.stopwatch.longer": 1000, "item.stopwatch.weight": 2, "item.sun.one_in": 3, "item.sun.lasts": 8, "item.sun.weight": 2, "item.sword.more": 1, "item.sword.weight": 1, "item.tooth.more": 2, "item.tooth.weight": 2, "item.tornado.combo": 5, "item.tornado.lasts": 8, "item.tornado.rows": 2, "item.tornado.weight": 2, "item.tractor.every": 30, "item.tractor.drives": 3, "item.tractor.lasts": 6, "item.tractor.weight": 2, "item.turtle.weight": 2, "item.unicorn.longer": 5, "item.unicorn.weight": 2, "item.urn.every": 24, "item.urn.holds": 3, "item.urn.weight": 2, "item.volcano.power": 2, "item.volcano.weight": 2, "item.wall.every": 6, "item.wall.lasts": 8, "item.wall.width": 4, "item.wall.weight": 4, "item.water_gun.every": 2, "item.water_gun.weight": 4, "item.watermelon.weight": 1, "item.wave.every": 16, "item.wave.rows": 1, "item.wave.weight": 2, "item.web.longer": 1, "item.web.weight": 1, "item.zebra.one_in": 8, "item.zebra.lasts": 8, "item.zebra.weight": 2}');
INSERT INTO "rule_sets" VALUES('765213d2b644db4c6a2318c9','{"dungeon.levels": 20, "dungeon.first_rooms": 9, "dungeon.more_rooms": 2, "dungeon.most_rooms": 60, "dungeon.raggedness": 1.6, "dungeon.most_aspect": 1.3, "dungeon.loop_share": 0.15, "dungeon.rooms_a_lock": 7, "periods.moods": 8, "periods.needs": 20, "periods.infestation": 10, "periods.riddles": 10, "periods.couriers": 10, "opens.dread": 2, "opens.hauntings": 2, "opens.relics": 3, "opens.needs": 4, "opens.couriers": 4, "opens.pride": 6, "opens.puzzles": 7, "opens.bands": 8, "party.first": 4, "party.most": 6, "party.bands": 2, "party.levels_a_recruit": 3, "party.recruit_share": 0.7, "party.attribute": 8.0, "party.growth": 0.3, "party.main_parts": 4, "party.health": 4.0, "party.first_lesson": 5, "party.lesson_growth": 0.7, "party.absent_share": 0.6, "party.rank_power": 0.04, "party.dabbling": 0.5, "party.jab": 0.4, "travel.walk": 6, "travel.search": 8, "travel.listening": 6, "travel.surprise": 4, "travel.help_range": 5, "travel.camp_range": 3, "travel.camp_oil": 1, "travel.tired_below": 0.5, "travel.rested_from": 0.9, "travel.longest_rest": 120, "travel.rest_share": 0.0125, "combat.slowest": 12.0, "combat.speed_pivot": 24.0, "combat.first_turn": 0.5, "combat.first_shot": 1, "combat.dodge": 0.95, "combat.tiring": 0.5, "combat.nimble_share": 0.4, "combat.nimble_pivot": 60.0, "combat.monster_tiring": 0.7, "combat.shot_tiring": 1.4, "combat.unlike_threat": 0.5, "combat.guard_threat": 2.5, "combat.guard_armour": 0.3, "combat.bash_chance": 0.35, "combat.bash_ticks": 7, "combat.heal_below": 0.6, "combat.song": 0.3, "combat.reinforcing": 22, "combat.patience": 150, "combat.temper": 0.01, "combat.bleeding": 80, "combat.rescued_share": 0.25, "horde.health": 11.0, "horde.health_rise": 0.1, "horde.health_curve": 0.189, "horde.damage": 6.0, "horde.damage_rise": 0.05, "horde.damage_curve": 0.111, "horde.turn": 7.0, "horde.infested_share": 0.35, "horde.rooms_a_camp": 12, "horde.camp_guards": 1, "horde.spreading": 110, "horde.smallest_pack": 2, "horde.levels_a_monster": 6, "horde.most_in_a_room": 6, "horde.kinds_a_level": 7, "horde.hurt_below": 0.5, "horde.levels_a_boss": 5, "horde.boss_lessons": 6, "moods.edge": 50.0, "moods.gloom": 0.14, "moods.gloom_rise": 0.02, "moods.unlit": 3.0, "moods.ghost": 0.03, "moods.shock": 35.0, "moods.fright": 8.0, "moods.relief": 3.0, "moods.drain": 0.04, "moods.recovery": 0.08, "moods.dullest": 0.5, "moods.keenest": 1.4, "moods.cheer": 22.0, "moods.calm_from": 45.0, "moods.high_from": 50.0, "moods.lowest_nature": 30.0, "moods.highest_nature": 70.0, "moods.win": 2.0, "moods.dent": 22.0, "moods.second_dent": 0.4, "moods.settling": 0.003, "moods.steeling": 6.0, "moods.doubt": 600, "moods.despair": 900, "needs.set_point": 50.0, "needs.comfort": 25.0, "needs.hunger": 0.085, "needs.thirst": 0.09, "needs.portion": 30.0, "needs.ration_step": 20.0, "needs.lean_saving": 0.3, "needs.want": 0.88, "needs.surfeit": 0.85, "needs.hearty_calm": 0.7, "needs.starving": 0.002, "needs.lamp": 0.13, "needs.lamp_low": 25.0, "needs.lamp_refill": 50.0, "needs.food": 30, "needs.water": 32, "needs.oil": 24, "needs.most": 60, "needs.cache": 2, "finds.rooms_a_gear": 3, "finds.rooms_a_cache": 10, "finds.rooms_a_curio": 14, "finds.rooms_a_haunting": 28, "finds.relics": 1, "finds.puzzles": 1, "finds.levels_a_step": 4.0, "finds.adjective_spread": 2.0, "finds.gear_power": 0.015, "finds.wrong_style": 0.5, "finds.cursed_share": 0.08, "finds.cursed_power": 3, "finds.cursed_dread": 0.015, "finds.parting": 8.0, "finds.most_spare": 12, "finds.most_curios": 40, "finds.relic_slots": 3, "finds.more_slots": 1, "riddles.trial": 60, "riddles.error": 2.0, "riddles.patience": 2, "riddles.wrong_risk": 0.5, "riddles.banish_risk": 0.33, "riddles.banish_lessons": 5, "riddles.deduced_steps": 1, "riddles.curse_levels": 3, "riddles.most_boons": 2, "couriers.ambush": 0.3333333333333333, "couriers.journey": 150, "couriers.journey_rise": 15, "couriers.fee": 2, "couriers.most_parcel": 8, "couriers.gear_bounty": 0.6, "couriers.curio_bounty": 1.5, "couriers.relic_bounty": 10.0, "classes.warden.power": 0.5, "classes.warden.grows.constitution": 2.0, "classes.warden.grows.strength": 0.8, "classes.warden.grows.spirit": 0.2, "classes.duellist.power": 0.9, "classes.duellist.grows.strength": 1.8, "classes.duellist.grows.constitution": 0.7, "classes.duellist.grows.dexterity": 0.5, "classes.archer.power": 0.9, "classes.archer.grows.dexterity": 1.9, "classes.archer.grows.strength": 0.6, "classes.archer.grows.constitution": 0.5, "classes.mage.power": 0.6, "classes.mage.grows.intellect": 2.0, "classes.mage.grows.spirit": 0.5, "classes.mage.grows.constitution": 0.5, "classes.mender.power": 0.8, "classes.mender.grows.spirit": 1.7, "classes.mender.grows.intellect": 0.6, "classes.mender.grows.constitution": 0.7, "classes.bard.power": 1.0, "classes.bard.grows.spirit": 1.3, "classes.bard.grows.dexterity": 0.6, "classes.bard.grows.strength": 0.5, "classes.bard.grows.constitution": 0.6, "monsters.pantry_rat.depth": 4, "monsters.pantry_rat.health": 0.6, "monsters.pantry_rat.damage": 0.7, "monsters.pantry_rat.pace": 1.2, "monsters.dust_bunny.depth": 1, "monsters.dust_bunny.health": 0.9, "monsters.dust_bunny.damage": 0.6, "monsters.dust_bunny.pace": 1.0, "monsters.belfry_bat.depth": 1, "monsters.belfry_bat.health": 0.5, "monsters.belfry_bat.damage": 0.7, "monsters.belfry_bat.pace": 1.3, "monsters.candle_moth.depth": 4, "monsters.candle_moth.health": 0.7, "monsters.candle_moth.damage": 0.7, "monsters.candle_moth.pace": 1.1, "monsters.bedsheet.depth": 2, "monsters.bedsheet.health": 0.9, "monsters.bedsheet.damage": 0.8, "monsters.bedsheet.pace": 1.0, "monsters.rolling_pin.depth": 3, "monsters.rolling_pin.health": 1.1, "monsters.rolling_pin.damage": 1.1, "monsters.rolling_pin.pace": 0.8, "monsters.pincushion.depth": 1, "monsters.pincushion.health": 1.1, "monsters.pincushion.damage": 0.8, "monsters.pincushion.pace": 0.9, "monsters.kettle_imp.depth": 2, "monsters.kettle_imp.health": 0.7, "monsters.kettle_imp.damage": 0.9, "monsters.kettle_imp.pace": 1.0, "monsters.night_nurse.depth": 6, "monsters.night_nurse.health": 0.9, "monsters.night_nurse.damage": 0.7, "monsters.night_nurse.pace": 1.0, "monsters.empty_armour.depth": 6, "monsters.empty_armour.health": 1.2, "monsters.empty_armour.damage": 1.2, "monsters.empty_armour.pace": 0.7, "monsters.churchyard_hound.depth": 7, "monsters.churchyard_hound.health": 1.0, "monsters.churchyard_hound.damage": 1.0, "monsters.churchyard_hound.pace": 1.1, "monsters.sneering_portrait.depth": 8, "monsters.sneering_portrait.health": 1.0, "monsters.sneering_portrait.damage": 0.9, "monsters.sneering_portrait.pace": 1.0, "monsters.salt_widow.depth": 9, "monsters.salt_widow.health": 1.0, "monsters.salt_widow.damage": 1.1, "monsters.salt_widow.pace": 1.0, "monsters.creeping_ivy.depth": 11, "monsters.creeping_ivy.health": 1.4, "monsters.creeping_ivy.damage": 1.0, "monsters.creeping_ivy.pace": 0.8, "monsters.thing_under_the_bed.depth": 11, "monsters.thing_under_the_bed.health": 1.0, "monsters.thing_under_the_bed.damage": 1.2, "monsters.thing_under_the_bed.pace": 1.0, "monsters.toy_drummer.depth": 12, "monsters.toy_drummer.health": 0.8, "monsters.toy_drummer.damage": 0.7, "monsters.toy_drummer.pace": 1.1, "monsters.thirsty_uncle.depth": 13, "monsters.thirsty_uncle.health": 1.1, "monsters.thirsty_uncle.damage": 1.1, "monsters.thirsty_uncle.pace": 1.0, "monsters.draught.depth": 14, "monsters.draught.health": 0.9, "monsters.draught.damage": 1.0, "monsters.draught.pace": 0.9, "monsters.carrion_crow.depth": 16, "monsters.carrion_crow.health": 0.8, "monsters.carrion_crow.damage": 1.3, "monsters.carrion_crow.pace": 1.1, "monsters.stopped_clock.depth": 17, "monsters.stopped_clock.health": 1.3, "monsters.stopped_clock.damage": 1.1, "monsters.stopped_clock.pace": 0.8, "monsters.the_cook.depth": 5, "monsters.the_cook.health": 12.0, "monsters.the_cook.damage": 2.0, "monsters.the_cook.pace": 1.2, "monsters.the_governess.depth": 10, "monsters.the_governess.health": 15.0, "monsters.the_governess.damage": 2.4, "monsters.the_governess.pace": 1.3, "monsters.the_gardener.depth": 15, "monsters.the_gardener.health": 17.0, "monsters.the_gardener.damage": 3.2, "monsters.the_gardener.pace": 1.2, "monsters.the_first_lamplighter.depth": 20, "monsters.the_first_lamplighter.health": 23.0, "monsters.the_first_lamplighter.damage": 3.5, "monsters.the_first_lamplighter.pace": 1.4, "knacks.stuns": 7.0, "knacks.terrifies": 6.0, "knacks.saps": 10.0, "knacks.mocks": 8.0, "knacks.drains": 1.5, "knacks.pilfers": 1.0, "knacks.parches": 15.0, "knacks.snuffs": 40.0, "knacks.sweeps": 0.45, "knacks.mends": 0.3, "knacks.goads": 0.25, "knacks.summons": 4.0, "knacks.splits": 0.35, "knacks.bursts": 0.6, "knacks.regrows": 0.06, "knacks.rages": 1.0, "knacks.bristles": 0.3, "knacks.plated": 0.5, "knacks.warded": 0.6, "knacks.flits": 0.5, "knacks.stalks": 4.0, "knacks.haunts": 4.0, "knacks.howls": 2.0, "relics.bramble_crown.thorns": 1.5, "relics.bramble_crown.healing": 0.6, "relics.leech_jar.leech": 0.08, "relics.leech_jar.thirst": 1.4, "relics.harvest_sickle.cleave": 0.3, "relics.harvest_sickle.tiring": 1.1, "relics.flash_powder.dazzle": 7.0, "relics.flash_powder.oil": 1.3, "relics.felt_slippers.hush": 30.0, "relics.felt_slippers.spread": 0.4, "relics.felt_slippers.pride": 0.2, "relics.skeleton_key.picklock": 2.0, "relics.skeleton_key.ghosts": 1.2, "relics.smelling_salts.second_wind": 2.0, "relics.smelling_salts.shock": 1.2, "relics.red_rag.fury": 0.3, "relics.red_rag.melee": 1.2, "relics.dubious_cookbook.forage": 1.0, "relics.dubious_cookbook.spirit": 0.95, "relics.everlasting_match.tinder": 1.0, "relics.everlasting_match.spread": 1.2, "relics.ear_trumpet.whispers": 1.0, "relics.ear_trumpet.ghosts": 1.2, "relics.butlers_cloth.polish": 3.0, "relics.butlers_cloth.learning": 0.8, "relics.night_light.darkness": 0.5, "relics.night_light.shock": 0.6, "relics.night_light.oil": 1.3, "relics.ghost_story.caster": 1.5, "relics.ghost_story.darkness": 1.5, "relics.hot_water_bottle.rest": 3.0, "relics.hot_water_bottle.health": 1.1, "relics.hot_water_bottle.thirst": 1.5, "relics.lead_waistcoat.wounds": 0.65, "relics.lead_waistcoat.speed": 0.8, "relics.dancing_shoes.tiring": 0.7, "relics.dancing_shoes.hunger": 1.5, "relics.magpie_feather.ranged": 1.4, "relics.magpie_feather.bounty": 1.8, "relics.magpie_feather.ambush": 1.25, "relics.old_report_card.learning": 1.25, "relics.old_report_card.confidence": 0.5, "relics.picnic_hamper.supplies": 1.4, "relics.picnic_hamper.spread": 1.2, "relics.post_horn.ambush": 0.2, "relics.post_horn.spread": 1.15, "relics.knitted_scarf.drain": 0.2, "relics.knitted_scarf.dexterity": 0.85, "relics.saints_thimble.healing": 2.5, "relics.saints_thimble.bleeding": 1.5, "relics.saints_thimble.melee": 0.8, "relics.salt_cellar.curses": 0.4, "relics.salt_cellar.cheer": 1.2, "relics.salt_cellar.thirst": 1.2, "hauntings.music_box.boon.cheer": 1.15, "hauntings.music_box.boon.spirit": 1.04, "hauntings.music_box.curse.ghosts": 1.4, "hauntings.rocking_chair.boon.rest": 1.2, "hauntings.rocking_chair.boon.health": 1.03, "hauntings.rocking_chair.curse.rest": 0.6, "hauntings.cold_teapot.boon.thirst": 0.85, "hauntings.cold_teapot.boon.healing": 1.08, "hauntings.cold_teapot.curse.thirst": 1.5, "hauntings.single_boot.boon.speed": 1.08, "hauntings.single_boot.curse.speed": 0.8, "hauntings.cracked_mirror.boon.tiring": 0.95, "hauntings.cracked_mirror.curse.tiring": 1.25, "hauntings.unsent_letter.boon.ambush": 0.8, "hauntings.unsent_letter.boon.intellect": 1.05, "hauntings.unsent_letter.curse.ambush": 1.6, "hauntings.birdcage.boon.ranged": 1.08, "hauntings.birdcage.curse.ranged": 0.8, "hauntings.school_slate.boon.learning": 1.06, "hauntings.school_slate.curse.learning": 0.75, "hauntings.wedding_cake.boon.hunger": 0.85, "hauntings.wedding_cake.boon.constitution": 1.04, "hauntings.wedding_cake.curse.hunger": 1.5, "hauntings.snuffer.boon.darkness": 0.88, "hauntings.snuffer.curse.darkness": 1.4, "hauntings.wooden_sword.boon.melee": 1.08, "hauntings.wooden_sword.curse.melee": 0.8, "hauntings.dog_collar.boon.wounds": 0.95, "hauntings.dog_collar.curse.wounds": 1.2}');
CREATE TABLE runs (
	id VARCHAR NOT NULL,
	origin VARCHAR NOT NULL,
	parent VARCHAR,
	game VARCHAR NOT NULL,
	revision INTEGER NOT NULL,
	preset VARCHAR,
	setup JSON NOT NULL,
	seed VARCHAR NOT NULL,
	bot VARCHAR,
	ranked BOOLEAN NOT NULL,
	tracks JSON NOT NULL,
	fence INTEGER NOT NULL,
	input_count INTEGER NOT NULL,
	touched VARCHAR NOT NULL,
	result JSON,
	summary JSON,
	sequel JSON, pace JSON, player VARCHAR, day VARCHAR, outcome VARCHAR, rule_set VARCHAR DEFAULT '' NOT NULL, created VARCHAR DEFAULT '' NOT NULL, ended BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (id),
	CONSTRAINT one_child UNIQUE (parent),
	CONSTRAINT run_parent FOREIGN KEY(parent) REFERENCES runs (id)
);
INSERT INTO "runs" VALUES('0a7e19f995f1db49','player',NULL,'warren',1,'classic','{"night": 1, "size": null, "reserve": 0, "frame": null, "boons": [], "heirlooms": [], "lineage": {"family": null, "generation": 1, "habits": {}, "choices": [], "picks": 0}}','1783207554377068935',NULL,1,'{}',1,177,'2026-12-25T21:33:09.708376+00:00','{"time": 174, "over": true, "metrics": {"nights": 3, "nights_begun": 4, "ticks": 174, "outlasted": 0, "fell_moving": 0, "peak_size": 50, "moves": 0, "attacks": 0, "kills": 6, "spends": 0, "digs": 0, "stay_ticks": 174, "holding_ticks": 0, "hiding_ticks": 0, "warren_ticks": 174, "combat_ticks": 0, "defense_ticks": 174, "scout_ticks": 0, "nursery_ticks": 0}, "state_hash": "fcf08cb0e1d702970745116d47735e9e"}','{"family": "Rushlight", "leader": "Orris", "generation": 1, "frame": "barrens", "title": "Orris of Rushlight", "line": "Orris\u2019s troop grew to 50, never left home, killed 6 hunters, and was dug out of a deep Defense warren by 2 hunters on the fourth night.", "phase": "fallen", "dawns": 3, "nights": 8, "heirlooms": []}','{"lineage": {"family": "Rushlight", "generation": 2, "habits": {"combat": 0, "defense": 174, "scout": 0, "nursery": 0}, "choices": ["brood", "deepen", "teeth", "combat", "defense", "scout"], "picks": 3}}',NULL,'855d590b8d515d62b948f59e0633fd6b',NULL,'stormed in a warren','cd371dcd47af7e963ee80a3e','2026-12-25T21:33:06.526913+00:00',1);
INSERT INTO "runs" VALUES('cc5e6d6ffb7518f3','player',NULL,'warren',1,'classic','{"night": 1, "size": null, "reserve": 0, "frame": null, "boons": [], "heirlooms": [], "lineage": {"family": null, "generation": 1, "habits": {}, "choices": [], "picks": 0}}','7948631437649001729',NULL,1,'{}',0,0,'2026-12-25T21:33:09.747323+00:00',NULL,NULL,NULL,NULL,'855d590b8d515d62b948f59e0633fd6b','2026-12-25',NULL,'cd371dcd47af7e963ee80a3e','2026-12-25T21:33:09.747323+00:00',0);
INSERT INTO "runs" VALUES('ed2b2ce90117f9e1','player',NULL,'hunker',1,'standard','{"day": 1, "stores": {}, "winters": 0, "has_thawed": false}','1',NULL,0,'{}',1,2,'2026-12-25T21:33:09.828863+00:00','{"time": 0, "over": false, "metrics": {"days": 0, "thaw": 0, "health": 10, "turns": 0, "attempts": 0, "inventions": 0, "placed": 0, "harvests": 0, "kills": 0, "sieges": 0, "died_of_cold": 0, "died_of_hunger": 0, "died_of_wounds": 0, "died_of_breach": 0}, "state_hash": "0589a869fe93900d64f9550434d1f694"}','{"title": "Day 1", "line": "Nothing made.", "board": "built-in"}',NULL,NULL,'855d590b8d515d62b948f59e0633fd6b',NULL,NULL,'eef3bf8579fd46bdedb23eab','2026-12-25T21:33:09.765090+00:00',0);
INSERT INTO "runs" VALUES('7c88b9d4700d1cd2','player',NULL,'knight',1,'standard','{"chunk": 1, "items": [], "captured": 0, "archetype": null, "pool": [], "banned": [], "runs": 0, "best": 0}','1',NULL,0,'{}',1,1,'2026-12-25T21:33:09.932685+00:00','{"time": 0, "over": false, "metrics": {"score": 0, "duration_ms": 0, "chunk": 1, "won": 0, "reached_king": 0, "items": 0, "captures": 0, "own_captures": 0, "moves": 0, "lives_lost": 0, "best_combo": 0}, "state_hash": "fe61f096e1bdfd019b217af677bf0a94"}','{"title": "Score 0", "line": "Chunk 1, under way.", "items": []}',NULL,'{"quota": 3000.0, "until": 1000, "is_running": true, "last_press": 0}','855d590b8d515d62b948f59e0633fd6b',NULL,NULL,'803d497ccf827dfe8150ce82','2026-12-25T21:33:09.860106+00:00',0);
INSERT INTO "runs" VALUES('a84ca17a92d0c666','player',NULL,'guild',1,'standard','{"depth": 1, "classes": [], "without": [], "relics": [], "games": 0, "collection": [], "badges": []}','1',NULL,0,'{}',1,0,'2026-12-25T21:33:10.057698+00:00','{"time": 600, "over": false, "metrics": {"levels": 2, "rooms": 23, "fights": 10, "kills": 43, "bosses": 0, "panics": 0, "falls": 0, "rescues": 0, "deaths": 0, "camps": 1, "unlocked": 2, "level_ups": 16, "rainbows": 0, "honoured": 0, "banished": 0, "curses": 0, "puzzles": 0, "deduced": 0, "deliveries": 0, "ambushes": 0, "collected": 0, "refusals": 0, "barges": 0, "damage_dealt": 389, "damage_taken": 185, "healed": 61, "meals": 0, "oil_burned": 0, "picked": 0, "second_winds": 0, "resolve_lost": 0, "cheered": 0, "food": 30, "water": 32, "oil": 24, "ticks": 600, "won": 0, "longest_stall": 99, "classes_met": 4, "relics_met": 1, "hauntings_met": 1}, "state_hash": "208e0d9e9ce3aa9e38be9ba503fd74f1"}','{"title": "Level 3", "line": "Osric, Philippa, Henrietta, Isolde"}',NULL,NULL,'855d590b8d515d62b948f59e0633fd6b',NULL,NULL,'765213d2b644db4c6a2318c9','2026-12-25T21:33:09.951853+00:00',0);
CREATE TABLE shifts (
	board VARCHAR NOT NULL,
	position VARCHAR NOT NULL,
	step INTEGER NOT NULL
);
INSERT INTO "shifts" VALUES('48eb1b7b55ce9ee6','04478042887167322615',1);
INSERT INTO "shifts" VALUES('48eb1b7b55ce9ee6','04478042887167322615',-1);
CREATE TABLE signups (
	id VARCHAR NOT NULL,
	created VARCHAR NOT NULL,
	email VARCHAR NOT NULL,
	player VARCHAR NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "signups" VALUES('a9d754a45b7fe418','2026-12-25T21:33:10.203141+00:00','player@example.org','855d590b8d515d62b948f59e0633fd6b');
CREATE TABLE snapshots (
	run VARCHAR NOT NULL,
	time BIGINT NOT NULL,
	taken INTEGER NOT NULL,
	state JSON NOT NULL,
	PRIMARY KEY (run),
	CONSTRAINT snapshot_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "snapshots" VALUES('a84ca17a92d0c666',600,0,'{"seed": 1, "classes": ["warden", "duellist", "archer", "mage", "mender", "bard"], "callings": ["warden", "mender", "mage", "duellist", "bard", "archer"], "stores": {"food": 30, "water": 32, "oil": 24}, "collection": [], "badges": [], "depth": 3, "key": 1613009381235832285, "time": 600, "ending": "", "last_id": 68, "rooms": [{"cell": [0, 0], "ways": [1, 7], "is_explored": true, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [1, 0], "ways": [6, 0, 7], "is_explored": true, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [-1, 1], "ways": [11, 5, 12], "is_explored": false, "monsters": [{"id": 60, "kind": "pincushion", "style": "melee", "knacks": {"bristles": 0.3}, "health": 24, "most_health": 24, "damage": 7.411200000000001, "turn": 7.777777777777778, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 61, "kind": "bedsheet", "style": "caster", "knacks": {"terrifies": 6.0}, "health": 19, "most_health": 19, "damage": 7.411200000000001, "turn": 7.0, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}], "is_lair": false, "is_camp": false, "finds": ["haunting"]}, {"cell": [0, -1], "ways": [9, 7], "is_explored": true, "monsters": [{"id": 65, "kind": "dust_bunny", "style": "melee", "knacks": {"splits": 0.35}, "health": 8, "most_health": 19, "damage": 5.5584, "turn": 7.0, "dodge": 0.95, "ready": 603.5, "stunned_until": 593.0, "turns": 1, "lessons": 1}, {"id": 66, "kind": "pincushion", "style": "melee", "knacks": {"bristles": 0.3}, "health": 13, "most_health": 24, "damage": 7.411200000000001, "turn": 7.777777777777778, "dodge": 0.95, "ready": 604.6666666666667, "stunned_until": 593.0, "turns": 1, "lessons": 1}], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [-1, -1], "ways": [9], "is_explored": false, "monsters": [], "is_lair": false, "is_camp": false, "finds": ["gear"]}, {"cell": [0, 1], "ways": [2], "is_explored": false, "monsters": [{"id": 62, "kind": "kettle_imp", "style": "caster", "knacks": {"bursts": 0.6}, "health": 15, "most_health": 15, "damage": 8.3376, "turn": 7.0, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 63, "kind": "belfry_bat", "style": "ranged", "knacks": {"flits": 0.5}, "health": 11, "most_health": 11, "damage": 6.484799999999999, "turn": 5.384615384615384, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 64, "kind": "belfry_bat", "style": "ranged", "knacks": {"flits": 0.5}, "health": 11, "most_health": 11, "damage": 6.484799999999999, "turn": 5.384615384615384, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [1, 1], "ways": [1, 10], "is_explored": true, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [1, -1], "ways": [3, 1, 8, 0], "is_explored": true, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [2, -1], "ways": [7], "is_explored": false, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}, {"cell": [-1, 0], "ways": [11, 3, 4], "is_explored": false, "monsters": [{"id": 53, "kind": "rolling_pin", "style": "melee", "knacks": {"stuns": 7.0}, "health": 24, "most_health": 24, "damage": 10.1904, "turn": 8.75, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 54, "kind": "kettle_imp", "style": "caster", "knacks": {"bursts": 0.6}, "health": 15, "most_health": 15, "damage": 8.3376, "turn": 7.0, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 55, "kind": "belfry_bat", "style": "ranged", "knacks": {"flits": 0.5}, "health": 11, "most_health": 11, "damage": 6.484799999999999, "turn": 5.384615384615384, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}, {"id": 56, "kind": "dust_bunny", "style": "melee", "knacks": {"splits": 0.35}, "health": 19, "most_health": 19, "damage": 5.5584, "turn": 7.0, "dodge": 0.95, "ready": 0.0, "stunned_until": 0.0, "turns": 0, "lessons": 1}], "is_lair": true, "is_camp": false, "finds": ["gear"]}, {"cell": [1, 2], "ways": [6], "is_explored": true, "monsters": [], "is_lair": false, "is_camp": true, "finds": []}, {"cell": [-2, 1], "ways": [9, 2], "is_explored": false, "monsters": [], "is_lair": false, "is_camp": false, "finds": ["gear"]}, {"cell": [-2, 2], "ways": [2], "is_explored": false, "monsters": [], "is_lair": false, "is_camp": false, "finds": []}], "locks": [{"door": [2, 12], "key_room": 8, "has_key": false, "is_open": false}], "entrance": 10, "exit": 12, "spreading": 100.0, "spreads": 0, "heroes": [{"id": 1, "name": "Osric", "bar": {"warden": 20}, "nature": [65.3761081082892, 57.494317342917405], "pride": 65.3761081082892, "confidence": 57.494317342917405, "fed": 50.0, "watered": 50.0, "ranks": {"warden": 5}, "level": 5, "experience": 2.0000000000000036, "gear": {"chest": {"id": 42, "adjective": 1, "metal": 0, "gem": "Ruby", "family": "Robe", "is_cursed": false, "attachment": 0, "is_allotted": false}, "head": {"id": 12, "adjective": 0, "metal": 0, "gem": "Pearl", "family": "Helm", "is_cursed": false, "attachment": 0, "is_allotted": false}}, "sheet": {"attributes": {"strength": 13.397999999999998, "constitution": 19.2, "dexterity": 9.2, "intellect": 9.2, "spirit": 10.352999999999998}, "health": 70, "speed": 12.788999999999998, "turn": 7.82842697545462, "tiring": 0.47341040462427747, "style": "melee", "attack": "guard", "damage": 11.52, "healing": 0.0, "guarding": 1.0, "singing": 0.0, "cursed": 0}, "health": 53, "dread": 20.92054193548388, "resolve": 100.0, "lamp": 100.0, "status": "well", "fell_at": 0, "band": 0, "room": 3, "ready": 604.7426404631819, "stunned_until": 0.0, "dodge": 0.4765895953757225, "target": 65, "reasons": [[505, "Making for the stairs, with every room seen."], [546, "Fighting the Rolling Pin, since melee draws melee."], [578, "Fighting the Belfry Bat, by chance, though it is not its like."], [578, "Took a rank of Warden, which lagged furthest behind its 100% of the bar."], [579, "Making for the nearest door that nobody has opened."], [597, "Fighting the Dust Bunny, since melee draws melee."]]}, {"id": 2, "name": "Philippa", "bar": {"mender": 20}, "nature": [50.85445731824002, 67.18452046149312], "pride": 50.85445731824002, "confidence": 67.18452046149312, "fed": 50.0, "watered": 50.0, "ranks": {"mender": 5}, "level": 5, "experience": 2.0000000000000036, "gear": {"back": {"id": 16, "adjective": 0, "metal": 0, "gem": "Pearl", "family": "Mantle", "is_cursed": false, "attachment": 0, "is_allotted": false}, "head": {"id": 43, "adjective": 1, "metal": 1, "gem": "Pearl", "family": "Helm", "is_cursed": false, "attachment": 0, "is_allotted": false}, "chest": {"id": 50, "adjective": 0, "metal": 0, "gem": "Pearl", "family": "Robe", "is_cursed": false, "attachment": 0, "is_allotted": false}}, "sheet": {"attributes": {"strength": 9.2, "constitution": 12.7, "dexterity": 9.2, "intellect": 12.2, "spirit": 18.629249999999995}, "health": 56, "speed": 11.085849999999999, "turn": 8.208437304497396, "tiring": 0.47341040462427747, "style": "caster", "attack": "jab", "damage": 7.451699999999999, "healing": 14.903399999999998, "guarding": 0.0, "singing": 0.0, "cursed": 0}, "health": 56, "dread": 12.4528, "resolve": 100.0, "lamp": 100.0, "status": "well", "fell_at": 0, "band": 0, "room": 3, "ready": 605.3126559567461, "stunned_until": 0.0, "dodge": 0.95, "target": 65, "reasons": [[461, "Fighting the Restless Bedsheet, since caster draws caster."], [479, "Making for the nearest door that nobody has opened."], [546, "Fighting the Rolling Pin, by chance, though it is not its like."], [571, "Fighting the Belfry Bat, by chance, though it is not its like."], [578, "Took a rank of Mender, which lagged furthest behind its 100% of the bar."], [598, "Fighting the Dust Bunny, by chance, though it is not its like."]]}, {"id": 3, "name": "Henrietta", "bar": {"mage": 20}, "nature": [44.459768338664446, 68.83037985465052], "pride": 44.459768338664446, "confidence": 68.83037985465052, "fed": 50.0, "watered": 50.0, "ranks": {"mage": 5}, "level": 5, "experience": 2.0000000000000036, "gear": {"weapon": {"id": 68, "adjective": 1, "metal": 0, "gem": "Sapphire", "family": "Wand", "is_cursed": false, "attachment": 0, "is_allotted": false}}, "sheet": {"attributes": {"strength": 9.2, "constitution": 11.7, "dexterity": 9.2, "intellect": 19.776, "spirit": 11.7}, "health": 47, "speed": 9.7, "turn": 8.545994065281898, "tiring": 0.47341040462427747, "style": "caster", "attack": "cast", "damage": 14.238719999999999, "healing": 0.0, "guarding": 0.0, "singing": 0.0, "cursed": 0}, "health": 40, "dread": 17.225527272727277, "resolve": 100.0, "lamp": 100.0, "status": "well", "fell_at": 0, "band": 0, "room": 3, "ready": 605.8189910979229, "stunned_until": 0.0, "dodge": 0.95, "target": 0, "reasons": [[353, "Going to help Osric in a fight."], [382, "Resting, since Isolde is badly hurt."], [479, "Making for the nearest door that nobody has opened."], [578, "Took a rank of Mage, which lagged furthest behind its 100% of the bar."], [579, "Put on the Plain Tin Sapphire Wand, the best for its weapon by its priorities."], [598, "Casting at every monster here, with what Dread lends to imagination."]]}, {"id": 4, "name": "Isolde", "bar": {"duellist": 20}, "nature": [39.173936905327245, 54.7090618215025], "pride": 39.173936905327245, "confidence": 54.7090618215025, "fed": 50.0, "watered": 50.0, "ranks": {"duellist": 5}, "level": 5, "experience": 2.0000000000000036, "gear": {"chest": {"id": 15, "adjective": 0, "metal": 0, "gem": "Ruby", "family": "Breastplate", "is_cursed": false, "attachment": 0, "is_allotted": false}, "hands": {"id": 49, "adjective": 1, "metal": 0, "gem": "Ruby", "family": "Gauntlets", "is_cursed": false, "attachment": 0, "is_allotted": false}, "neck": {"id": 67, "adjective": 2, "metal": 1, "gem": "Ruby", "family": "Locket", "is_cursed": false, "attachment": 0, "is_allotted": false}}, "sheet": {"attributes": {"strength": 20.111, "constitution": 12.7, "dexterity": 11.7, "intellect": 9.2, "spirit": 9.2}, "health": 48, "speed": 17.928800000000003, "turn": 6.8687870866802765, "tiring": 0.46736401673640166, "style": "melee", "attack": "strike", "damage": 21.71988, "healing": 0.0, "guarding": 0.0, "singing": 0.0, "cursed": 0}, "health": 38, "dread": 19.452800000000007, "resolve": 100.0, "lamp": 100.0, "status": "well", "fell_at": 0, "band": 0, "room": 3, "ready": 603.3031806300204, "stunned_until": 0.0, "dodge": 0.4826359832635983, "target": 66, "reasons": [[479, "Making for the nearest door that nobody has opened."], [513, "Put on the Sturdy Bronze Ruby Locket, the best for its neck by its priorities."], [567, "Fighting the Rolling Pin, since melee draws melee."], [574, "Fighting the Belfry Bat, by chance, though it is not its like."], [578, "Took a rank of Duellist, which lagged furthest behind its 100% of the bar."], [597, "Fighting the Pincushion, since melee draws melee."]]}], "recruited": 4, "bands": [{"plan": "", "room": 7, "beyond": 3, "why": "Making for the nearest door that nobody has opened.", "since": -1, "has_rested": false}], "battles": [{"room": 3, "began": 593, "call": 7.0}], "rations": "fair", "spare": [], "curios": [], "relics": {"post_horn": false}, "boons": {}, "curses": {}, "levers": {"strength": 1.0, "constitution": 1.0, "dexterity": 1.0, "intellect": 1.0, "spirit": 1.0, "health": 1.0, "speed": 1.0, "melee": 1.0, "ranged": 1.0, "caster": 1.0, "healing": 1.0, "cheer": 1.0, "wounds": 1.0, "tiring": 1.0, "darkness": 1.0, "ghosts": 1.0, "shock": 1.0, "drain": 1.0, "hunger": 1.0, "thirst": 1.0, "oil": 1.0, "rest": 1.0, "learning": 1.0, "supplies": 1.0, "spread": 1.0, "ambush": 1.0, "bounty": 1.0, "pride": 1.0, "confidence": 1.0, "bleeding": 1.0, "curses": 1.0, "thorns": 0.0, "leech": 0.0, "cleave": 0.0, "dazzle": 0.0, "hush": 0.0, "picklock": 0.0, "second_wind": 0.0, "fury": 0.0, "forage": 0.0, "tinder": 0.0, "whispers": 0.0, "polish": 0.0}, "used": {}, "riddles": [{"id": 48, "kind": "dog_collar", "is_ghost": true, "depth": 2, "room": 8, "answer": "bell", "untried": ["bell", "name", "snowdrop", "song", "candle", "kettle"], "trying": 0, "tried": ["hug", "vigil"], "clues": ["It shrinks from anything warm.", "It leans toward every sound."], "is_known": true}], "parcel": null, "met": {"warden": 5, "mender": 5, "mage": 5, "duellist": 5, "dog_collar": 1, "relic": 1, "post_horn": 1}, "tally": {"collected": 0, "rooms": 23, "barges": 0, "fights": 10, "damage_dealt": 389, "damage_taken": 185, "kills": 43, "healed": 61, "level_ups": 16, "rainbows": 0, "unlocked": 2, "picked": 0, "levels": 2, "oil_burned": 0, "camps": 1}, "progress_at": 593, "longest_stall": 99, "journal": [[0, "level", "Level 1."], [0, "recruit", "Osric joins the party, as an apprentice Warden."], [0, "recruit", "Philippa joins the party, as an apprentice Mender."], [0, "recruit", "Henrietta joins the party, as an apprentice Mage."], [0, "recruit", "Isolde joins the party, as an apprentice Duellist."], [162, "level_up", "Osric reaches level 2: Warden."], [162, "level_up", "Philippa reaches level 2: Mender."], [162, "level_up", "Henrietta reaches level 2: Mage."], [162, "level_up", "Isolde reaches level 2: Duellist."], [189, "lair", "A monsters'' camp is broken up."], [240, "level", "Level 2."], [240, "opens", "It is darker here. Dread feeds magic up to the knife edge, and past it drains Resolve."], [240, "opens", "Some things here are haunted. Read the journal, and work out what each ghost wants."], [343, "level_up", "Osric reaches level 3: Warden."], [343, "level_up", "Philippa reaches level 3: Mender."], [343, "level_up", "Henrietta reaches level 3: Mage."], [343, "level_up", "Isolde reaches level 3: Duellist."], [352, "lair", "A monsters'' camp is broken up."], [352, "haunting", "They find a dog''s collar, and Good Old Bess comes with it. The tag jingles, at about knee height."], [381, "level_up", "Osric reaches level 4: Warden."], [381, "level_up", "Philippa reaches level 4: Mender."], [381, "level_up", "Henrietta reaches level 4: Mage."], [381, "level_up", "Isolde reaches level 4: Duellist."], [410, "clue", "Good Old Bess: Osric tries \u201cA long hug\u201d. It shrinks from anything warm."], [470, "clue", "Good Old Bess: Philippa tries \u201cA vigil in the dark\u201d. It leans toward every sound."], [505, "level", "Level 3."], [505, "opens", "Relics lie on these levels. Each changes a rule, at a price. You choose which are worn."], [530, "known", "Good Old Bess wants this: A silver bell."], [578, "level_up", "Osric reaches level 5: Warden."], [578, "level_up", "Philippa reaches level 5: Mender."], [578, "level_up", "Henrietta reaches level 5: Mage."], [578, "level_up", "Isolde reaches level 5: Duellist."], [578, "lair", "A monsters'' camp is broken up."], [578, "relic", "A relic: Post Horn."]]}');
CREATE TABLE stretches (
	board VARCHAR NOT NULL,
	start VARCHAR NOT NULL,
	size INTEGER NOT NULL,
	PRIMARY KEY (board, start)
);
INSERT INTO "stretches" VALUES('48eb1b7b55ce9ee6','',1);
CREATE TABLE track_parts (
	run VARCHAR NOT NULL,
	name VARCHAR NOT NULL,
	seq INTEGER NOT NULL,
	points JSON NOT NULL,
	PRIMARY KEY (run, name, seq),
	CONSTRAINT track_run FOREIGN KEY(run) REFERENCES runs (id)
);
INSERT INTO "track_parts" VALUES('0a7e19f995f1db49','cursor',0,'"0,0,0,0,0,0"');
CREATE TABLE visits (
	player VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	rule_set VARCHAR NOT NULL,
	device_kind VARCHAR NOT NULL,
	arrived VARCHAR NOT NULL,
	first_input VARCHAR,
	runs_played INTEGER NOT NULL,
	stirred BOOLEAN NOT NULL,
	reached BOOLEAN NOT NULL,
	returned BOOLEAN NOT NULL,
	PRIMARY KEY (player, game)
);
INSERT INTO "visits" VALUES('855d590b8d515d62b948f59e0633fd6b','','','desktop','2026-12-25T21:33:06.468408+00:00','2026-12-25T21:33:08.052122+00:00',1,1,1,0);
INSERT INTO "visits" VALUES('855d590b8d515d62b948f59e0633fd6b','warren','cd371dcd47af7e963ee80a3e','desktop','2026-12-25T21:33:06.468408+00:00','2026-12-25T21:33:08.052122+00:00',1,1,1,0);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_carry_codes_player ON carry_codes (player);
CREATE INDEX ix_boards_game ON boards (game);
CREATE INDEX board_order ON entries (board, position, run);
CREATE INDEX ix_runs_player ON runs (player);
CREATE INDEX ix_players_named ON players (named);
CREATE INDEX outcomes ON runs (outcome, game) WHERE outcome IS NOT NULL;
CREATE INDEX ix_shifts_board ON shifts (board);
CREATE INDEX funnel ON visits (game, rule_set, device_kind, stirred, runs_played, reached, returned, arrived);
CREATE INDEX plays_of_game ON plays (game, started);
CREATE INDEX ix_plays_started ON plays (started);
CREATE INDEX ix_plays_player ON plays (player);
CREATE INDEX ix_feedback_created ON feedback (created);
CREATE INDEX ix_feedback_player ON feedback (player);
CREATE INDEX ix_feedback_about_run ON feedback (about_run);
CREATE INDEX ix_errors_player ON errors (player);
CREATE INDEX like_errors ON errors (likeness, created);
CREATE INDEX ix_errors_run ON errors (run);
CREATE INDEX ix_signups_player ON signups (player);
CREATE INDEX ix_notes_run ON notes (run);
COMMIT;
