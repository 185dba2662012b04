"""Each fault is found by the right check, at the tick and in the field where it was planted."""

import pytest

CHECKS = ["loads", "ends", "json", "determinism", "replays", "saves", "copies", "actions", "limits", "stored"]
TICKS = {'clock = "turns"': 'clock = "ticks"'}


def on_day(day, code):
    return {"# A fault goes here.": f"if self.time == {day}:\n            {code}"}


@pytest.mark.parametrize("clock", ["turns", "ticks", "realtime"])
@pytest.mark.slow
def test_a_sound_game_passes_at_every_step(plant, clock):
    found = plant({'clock = "turns"': f'clock = "{clock}"', **on_day(3, "print('A stray line')")})
    assert found.report["ok"] is True
    assert [(check["name"], check["ok"]) for check in found.report["checks"]] == [(n, True) for n in CHECKS]
    assert "at all " in found.check("saves")["covered"]
    assert found.check("limits")["covered"].startswith("6 limits, each alone, in 6 runs")


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ("import time; self.gold += time.time_ns()", "reads the clock"),
        ("import datetime; self.gold += datetime.datetime.now().toordinal()", "reads the clock"),
        ("import random; self.gold += random.randrange(10**12)", "global `random`"),
        ("import random; self.gold += random.Random().randrange(10**12)", "no seed governs"),
        ("self.gold += hash('gold') % 10**12", "hash() or id()"),
    ],
)
@pytest.mark.slow
def test_a_clock_or_loose_dice_are_traced_to_their_line(plant, code, hint):
    found = plant(on_day(5, code))
    check = found.only_failure("determinism")
    assert (check["tick"], check["field"]) == (5, "state.gold")
    assert len(set(check["values"].values())) == 2
    assert hint in check["hint"]
    assert code in found.code_at(check)
    assert found.check("saves")["status"] == "skipped"


@pytest.mark.slow
def test_set_order(plant):
    check = plant(on_day(4, "self.bag['map'] = ['-'.join(set(GEMS))]")).only_failure("determinism")
    assert (check["tick"], check["field"]) == (4, "state.bag.map[0]")
    assert "order of a set" in check["hint"]


@pytest.mark.slow
def test_something_that_outlives_a_run(plant):
    check = plant(
        on_day(2, "Pouch.runs = getattr(Pouch, 'runs', 0) + 1; self.gold += Pouch.runs")
    ).only_failure("determinism")
    assert (check["tick"], check["field"]) == (2, "state.gold")
    assert "outlives a run" in check["hint"]


@pytest.mark.slow
def test_a_bot_with_loose_dice(plant):
    loose = '"sell" if state.bag["gems"] and __import__("random").random() < 0.5 else "dig"'
    found = plant({'"sell" if len(state.bag["gems"]) == 3 else "dig"': loose}, "--set days=100")
    assert "The bot chose differently" in found.only_failure("determinism")["problem"]


@pytest.mark.slow
def test_the_first_tick_is_found_between_the_examined_stretches_of_a_long_run(plant):
    edits = TICKS | on_day(333, "import random; self.gold += random.randrange(10**12)")
    found = plant(edits, "--set days=1000 --steps 16 --bot digger")
    assert found.only_failure("determinism")["tick"] == 333
    assert found.check("json")["covered"].endswith("at 16 of 1,002 steps.")


@pytest.mark.slow
def test_a_shallow_copy(plant):
    check = plant({"return deepcopy(self)": "return __import__('copy').copy(self)"}).only_failure("copies")
    assert (check["tick"], check["field"]) == (0, "state.bag.gems[0]")
    assert check["values"]["before"] == "(missing)"
    assert "shallow copy" in check["hint"]


def test_a_field_left_out_of_save(plant):
    check = plant({'"gold", "sales", "bag")': '"gold", "bag")'}).only_failure("saves")
    # The first sale, on day 4, makes the second dearer.
    assert (check["tick"], check["field"]) == (8, "state.gold")
    assert check["values"] == {"played straight": 19, "reloaded": 18}
    assert "self.sales from 1 into 0" in check["hint"]


@pytest.mark.slow
def test_a_key_that_json_turns_into_a_string(plant):
    edits = {"# A fault goes here.": "self.gold += 1 in self.bag.setdefault('days', {1: True})"}
    check = plant(edits).only_failure("saves")
    assert (check["tick"], check["field"]) == (2, "state.gold")


@pytest.mark.slow
def test_time_that_depends_on_how_it_is_cut(plant):
    edits = TICKS | {"        events = []\n": "        events = []\n        self.gold += to > 5\n"}
    check = plant(edits).only_failure("replays")
    assert (check["tick"], check["field"], check["values"]) == (7, "state.gold", {"played": 2, "replayed": 1})


@pytest.mark.slow
def test_a_bot_that_changes_the_state(plant):
    edits = {"state, luck):": "state, luck):\n        state.gold += state.time == 6"}
    check = plant(edits).only_failure("replays")
    assert (check["tick"], check["field"]) == (6, "state.gold")


@pytest.mark.parametrize("bot", ["digger", "random"])
@pytest.mark.slow
def test_a_listed_action_that_is_refused(plant, bot):
    found = plant(
        {'if self.bag["gems"] else ["dig"]': 'if self.time else ["dig"]'}, f"--bot {bot} --set days=60"
    )
    check = found.only_failure("actions")
    assert 'lists "sell"' in check["problem"]
    assert check["field"] == "actions"
    assert check["tick"] == 4 if bot == "digger" else check["tick"] > 1
    assert "raise IllegalAction" in found.code_at(check)


@pytest.mark.slow
def test_a_refusal_that_costs_something(plant):
    edits = {"raise IllegalAction(": "self.gold -= 1\n            raise IllegalAction("}
    check = plant(edits).only_failure("actions")
    assert (check["tick"], check["field"], check["values"]) == (0, "state.gold", {"before": 0, "after": -1})


@pytest.mark.slow
def test_nonsense_that_crashes_apply(plant):
    found = plant({'not in ("dig", "sell")': 'not in {"dig", "sell"}'})
    check = found.only_failure("actions")
    assert "given []. It raised TypeError" in check["problem"]
    assert '{"dig", "sell"}' in found.code_at(check)


@pytest.mark.slow
def test_an_endless_run(plant):
    found = plant({"self.time >= self.dials.days": "False"}, "--tick-limit 500")
    check = found.only_failure("ends")
    assert (check["tick"], check["field"]) == (500, "over")
    assert found.check("saves")["ok"]


@pytest.mark.parametrize(
    ("edits", "problem"),
    [
        ({'else ["dig"]': 'else ["dig"] * (self.time == 0)'}, "has no legal action"),
        ({"self.time += 1": "pass"}, "let no time pass"),
        (TICKS | {"while self.time < to and not self.over:": "while False:"}, "let no time pass"),
        (on_day(3, "self.time = 1"), "Time went from 2 to 1"),
        (on_day(3, "return None"), "not a list of events"),
    ],
)
@pytest.mark.slow
def test_a_run_that_gets_stuck(plant, edits, problem):
    assert problem in plant(edits, "--bot random --set days=60").only_failure("ends")["problem"]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("self.gold //= 0", "ZeroDivisionError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("while True: self.gold += 1", "did not come back within 4 seconds"),
        ("import ctypes; ctypes.string_at(0)", "brought the process down"),
    ],
)
@pytest.mark.slow
def test_a_crash_or_an_endless_loop_is_named_by_its_line(plant, code, problem):
    found = plant(on_day(7, code), "--patience 4")
    check = found.only_failure("ends")
    assert problem in check["problem"]
    assert (check["bot"], check["seed"]) == ("digger", "0")
    assert code in found.code_at(check)


@pytest.mark.parametrize("code", ["class Setup(BaseModel)", "class Setup(Missing):"])
@pytest.mark.slow
def test_a_game_that_cannot_be_imported(plant, code):
    found = plant({"class Setup(BaseModel):": code})
    assert found.code_at(found.only_failure("loads")) == code


@pytest.mark.slow
def test_a_dial_limit_that_crashes(plant):
    found = plant({"dial(2, 1, 5,": "dial(2, 0, 5,"})
    check = found.only_failure("limits")
    assert check["dials"] == {"partners": 0}
    assert "ZeroDivisionError" in check["problem"]
    assert check["tick"] > 0
    assert "self.dials.partners" in found.code_at(check)


@pytest.mark.slow
def test_limits_that_share_a_run_are_narrowed_to_those_at_fault(plant):
    spare = "".join(f"\n    spare{n}: int = dial(1, 0, 2, unit='x', why='y')" for n in range(10))
    edits = {
        "class Dials:": f"class Dials:{spare}",
        **on_day(1, "1 / (self.dials.spare0 + self.dials.spare9)"),
    }
    assert plant(edits, "--steps 16").only_failure("limits")["dials"] == {"spare0": 0, "spare9": 0}


@pytest.mark.slow
def test_a_limit_may_be_refused_in_words(plant):
    refusal = "if dials.price < 2:\n            raise IllegalAction('too cheap.')\n        return (Pouch"
    assert plant({"return (Pouch": refusal}).check("limits")["covered"].endswith("refused to start with 1.")


@pytest.mark.parametrize(
    ("edits", "tick", "field"),
    [
        (
            {'{"gems": self.bag["gems"]}': '{"gems": [{"kinds": set()}] if self.time == 3 else []}'},
            3,
            "view.gems[0].kinds",
        ),
        ({'"text": "Dusk."': '"odds": float("nan")'}, 1, "events[0].odds"),
        (on_day(2, "self.bag['seen'] = {'jet'}") | {"dial(12,": "dial(40,"}, 2, "state.bag.seen"),
        ({'"type": "dusk", ': ""}, 1, "events[0].type"),
        ({'return {"gold": self.gold}': "return {}"}, 0, "metrics.gold"),
        ({'"time", "gold", "bag"]': '"time", "silver"]'}, 0, "state.silver"),
        ({'return {"gems"': 'self.sales += 1\n        return {"gems"'}, 0, "state.sales"),
    ],
)
@pytest.mark.slow
def test_what_a_state_gives_out_is_json_of_the_promised_form(plant, edits, tick, field):
    check = plant(edits).only_failure("json")
    assert (check["tick"], check["field"]) == (tick, field)


@pytest.mark.slow
def test_the_text_gives_tick_field_values_and_hint(install, cli):
    install({'"gold", "sales", "bag")': '"gold", "bag")'})
    outcome = cli("check pouch")
    assert outcome.code == 1
    for line in (
        "FAILED  saves",
        "--bot digger --seed 0",
        "Tick: 8",
        "Field: state.gold",
        "reloaded: 18",
        "Hint: ",
    ):
        assert line in outcome.out
    assert outcome.out.endswith("pouch passed 9 of 10 checks.\n")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("puoch", 'no game "puoch". Did you mean "pouch"?'),
        ("pouch --set dayz=3", '--set: no dial "dayz"'),
        ("pouch --bot diger", '--bot: no bot "diger"'),
        ("pouch --seeds 0:5000", "--seeds: this takes from 1 to 1,000 seeds"),
    ],
)
def test_bad_flags_are_no_verdict_on_the_game(install, cli, flags, message):
    install({})
    outcome = cli(f"check {flags} --json")
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err
