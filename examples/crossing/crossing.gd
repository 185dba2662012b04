# A frog crosses a road, one lane at a time. `crossing.sh` runs this once for each request.
extends SceneTree


func cross(seed_number: int, dials: Dictionary) -> Dictionary:
	var dice := RandomNumberGenerator.new()
	dice.seed = hash(str(seed_number).sha256_text())
	for lane in range(int(dials["road.lanes"])):
		if dice.randf() < dials["road.traffic"]:
			return {"metrics": {"lanes": lane, "crossed": false}, "outcome": "run over"}
	return {"metrics": {"lanes": dials["road.lanes"], "crossed": true}, "outcome": "crossed"}


func _init() -> void:
	var request: Dictionary = parse_json(OS.get_environment("REQUEST"))
	var reply := cross(int(request["seed"]), request["dials"])
	reply["seed"] = request["seed"]
	print(to_json(reply))
	quit()
