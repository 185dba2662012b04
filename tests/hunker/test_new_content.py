"""One entry, put first in each table of a copy of the game, is in new runs and changes no old one."""

import pytest

from tests.edited_game import copy_of, insert, verify_and_run
from tests.hunker.boards import started
from tests.hunker.golden_runs import FOLDER

FOES = """
"lynx": Prowler("It leaps for {damage}.", attack="pounce", news="A lynx is about.", omen="Round prints."),
"elk": Raider("It kicks.", attack="swipe", omen="", comes_unbidden=False, fills_band=True),
"troll": Raider("It looms.", attack="swipe", omen="", comes_unbidden=False, joins_finale=True),
"ermine": Quarry("It runs.", health=1),
"""
GOOD = '"salt": Line("It keeps meat.", start=1),'
EFFECT = '"charm": EffectKind("It looks well.", "salt / bone"),'
SITE = '"cairn": SiteKind("stone", "salt", count=2),'
WEATHER = '"fog": Weather("The trees are gone.", (3, 3), sight=3),'
EVENT = '"hail": Hazard("Hail will beat on the walls tonight."),'
NEW_RUNS = """
met, dials = set(), {"body.hunger_harm": 0, "body.cold_harm": 0, "director.muster_percent": 20}
for seed, days in enumerate([12] * 12 + [3]):
    run = tickwright.start("hunker", seed=seed, dials=dials | {"season.days": days})
    while not run.over:
        view = run.state.view(reveal=True)
        met |= {view["today"]["weather"], view["today"]["news"]}
        met |= {f"raider {kind}" for kind in view["tonight"]["raiders"]}
        met |= {foe["rule"] for foe in view["outside"]["foes"]}
        met |= {site["kind"] for site in view["outside"]["sites"]}
        run.act("sleep")
        while run.state.winter.siege_turns and not run.over:
            run.act("wait")
met |= {*view["ledger"], *run.rules.dials.table.surfaces["study"].effects}

from tickwright.games.hunker.rules import gear
from tickwright.kit.llm import Design
for seed in range(8):
    run = tickwright.start("hunker", seed=seed, dials={"gear.catch_percent": 100})
    gear.make(run.state.winter, Design("Snare", "", {"trap": 1}, {}), is_flawed=False).tile = 0
    met |= {event["text"].partition(":")[0] for event in run.act("sleep")}
    run.rules.game.bots["planner"].for_run(0).choose(run.state, 0)
found = sorted(met)
"""


def told_of_things_to_come(path):
    """A run whose Director named a weather, an event and a raider that the game did not have yet."""
    run = started(0, {"director.threat": 30.0, "siege.first_day": 2, "siege.shortest_peace": 1})
    for proposal in ({"weather": "fog"}, {"event": "hail"}, {"raiders": [{"name": "lynx", "amount": 1}]}):
        run.judge = lambda question, proposal=proposal: {"judge": "test", "proposal": proposal}
        run.act("sleep")
    run.save(path)
    return path


@pytest.mark.slow
def test_new_entries_are_met_in_new_runs_and_the_golden_runs_still_verify(tmp_path):
    game = copy_of("hunker", tmp_path)
    insert(game / "content/foes.py", '"wolf": ', FOES)
    insert(game / "content/ledger.py", '"wood": ', GOOD)
    insert(game / "content/effects.py", '"damage": ', EFFECT)
    insert(game / "content/surfaces.py", "ward lure light", "charm ")
    insert(game / "content/sites.py", '"ore": ', SITE)
    insert(game / "content/days.py", '"clear": ', WEATHER)
    insert(game / "content/days.py", '"gale": ', EVENT)
    replays = [*FOLDER.glob("*.json"), told_of_things_to_come(tmp_path / "early.json")]
    met = set(verify_and_run(game, replays, NEW_RUNS))

    assert {"raider lynx", "A lynx is about.", "It leaps for 2.", "It runs."} <= met
    assert {"cairn", "fog", "Hail will beat on the walls tonight."} <= met
    assert {"raider elk", "raider troll", "Snare caught an ermine", "Snare caught a hare"} <= met
    assert {"salt", "charm"} <= met


OLD_RUN = """
from tickwright.core.playback import restart
found = []
for text in ("a gewgaw", "a spear of salt", "make a lure", "a gewgaw and a lure", "make something"):
    for surface in ("study", "forge"):
        run = restart(Replay.read(Path(sys.argv[2])))
        run.act({"type": "say", "surface": surface, "text": text})
        found.append(run.inputs[-1].answer["proposal"]["reason"])
"""


@pytest.mark.slow
def test_an_older_run_is_refused_the_new_good_and_effect_that_its_judge_has_words_for(tmp_path):
    game = copy_of("hunker", tmp_path)
    insert(game / "content/ledger.py", '"wood": ', GOOD)
    insert(game / "content/effects.py", '"damage": ', EFFECT)
    insert(game / "content/surfaces.py", "ward lure light", "charm ")
    insert(game / "judge/words/materials.toml", "wood = ", 'salt = "salt"\n')
    insert(game / "judge/words/effects.toml", "food herb bone seed", "salt ")
    words = '[charm]\norder = "Make a charm"\naim = "charm"\ndoing = "Making a charm"\nsure = "gewgaw"\n'
    insert(game / "judge/words/effects.toml", "[lure]", words)
    started(0, {}).save(tmp_path / "old.json")
    reasons = verify_and_run(game, [tmp_path / "old.json"], OLD_RUN)
    assert {"There is no salt this winter.", "Making a charm cannot be done this winter."} <= set(reasons)
