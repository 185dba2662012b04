"""The archetypes. Each item has from one to four."""

AUTO, RANGED, PROJECTILE, AREA, BEAT, TEMPO = "Auto", "Ranged", "Projectile", "Area", "Beat", "Tempo"
BOARD, SUMMON, ECONOMY, COMBO, TANK = "Board", "Summon", "Economy", "Combo", "Tank"
TRANSFORMATION, DAMAGE, OVERKILL, FEAR = "Transformation", "Damage", "Overkill", "Execute & Fear"
STRIKE, GUARD, TRAIL, PARITY, SHATTER = "Strike", "Guard", "Trail", "Parity", "Shatter"
HARVEST, REVENGE, TRIGGERS, WRAP = "Harvest", "Revenge", "Trigger-craft", "Wrap"
