"""No judge and no words can break a run. Each property is also shown to catch a planted fault."""

import json
import re
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.hunker import hostile
from tests.hunker.boards import GAME, cabin, of_type, proposal
from tickwright.core.errors import IllegalAction
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
from tickwright.games.hunker import game
from tickwright.games.hunker.actions import say
from tickwright.games.hunker.rules import attempts, director
from tickwright.llm.harness import pricing, validating, words

# Shrinking a planted fault would take most of the suite's time.
CHECKED = settings(
    max_examples=40, derandomize=True, database=None, phases=[Phase.generate], report_multiple_bugs=False
)
LONG_DAY = {"season.hours": 24, "gear.apprentice_level": 9}
BUDGET = {
    "director.threat": 2.0,
    "director.rise": 1.0,
    "director.muster_percent": 60,
    "director.most_banked": 5,
}


def stocked(seed, plenty):
    return cabin(LONG_DAY, seed, health=6, warmth=3, lore=1, **dict.fromkeys(hostile.TABLE.goods, plenty))


def answered(run, reply):
    """What no replay could hold is refused, and the question stays open for another judge."""
    try:
        return run.answer(reply)
    except IllegalAction:
        assert re.search(r"NaN|Infinity|\\ud800", json.dumps(reply))
        return run.answer({"judge": "stand-in", "proposal": None})


def put(run, place, proposed):
    """Has the ruling checked, commits to it, and gives the events."""
    winter, table = run.state.winter, run.rules.dials.table
    events = run.act(say(place, f"attempt {len(run.inputs)}"))
    events += answered(run, {"judge": "liar", "proposal": proposed})
    if (ruling := winter.ruling).verdict == "attempt" and "sleep" not in ruling.gains:
        hostile.check_ruling(table, place, winter.stores, ruling)
        before = hostile.wealth(winter)
        events += run.act("commit")
        assert hostile.wealth(winter) <= before, "a profit"
    for name, amount in winter.stores.items():
        assert type(amount) is int, "a store is not whole"
        assert 0 <= amount <= table.entries[name].most, "a store is out of range"
    return events


def check_sound(run, events):
    assert "sleep" in run.actions(), "unplayable"
    shown = json.dumps([run.view(), events, run.state.summary()], allow_nan=False).replace("\\\\", "")
    assert not re.search(r"\\(n|u00[01]|u202e|ud800(?!\\ud[c-f])|udb40)", shown), (
        "a control character is shown"
    )
    twin = run.state.copy()
    twin.load(json.loads(json.dumps(run.state.save(), allow_nan=False)))
    assert twin.save() == run.state.save(), "does not save"
    assert verify(Replay.parse(run.replay().text())).problem is None, "does not verify"


@pytest.mark.slow
@CHECKED
@given(
    st.integers(0, 99), st.sampled_from([2, 5, 40, 98]), st.lists(hostile.grants(), min_size=6, max_size=8)
)
def test_no_chain_of_rulings_passes_the_table(seed, plenty, chain):
    run = stocked(seed, plenty)
    check_sound(run, [event for place, proposed in chain for event in put(run, place, proposed)])


@pytest.mark.parametrize("effect", hostile.TABLE.effects)
def test_every_effect_is_capped_paid_for_and_gives_no_profit_in_salvage(effect):
    table = hostile.TABLE
    place = next(name for name, surface in table.surfaces.items() if effect in surface.effects)
    makes = {effect: 999} | ({"insulation": 1} if effect == "durability" else {})
    for material in table.effects[effect].offer.materials:
        run = stocked(0, 40)
        put(run, place, proposal({material: 1, "hide": 1}, makes=makes, copies=999, hours=0))
        assert run.metrics["attempts"] == 1
        put(run, "forge", proposal(takes_apart="Thing"))


@pytest.mark.slow
@CHECKED
@given(hostile.grants(), hostile.forecasts, st.data())
def test_any_json_at_all_leaves_a_sound_run(grant, forecast, data):
    run = stocked(0, 9)
    run.judge = lambda _: None
    events = put(run, grant[0], data.draw(hostile.corrupted(grant[1])))
    events += run.act("sleep")
    reply = {"judge": data.draw(hostile.any_json), "notice": data.draw(hostile.any_json)}
    check_sound(run, events + answered(run, reply | {"proposal": data.draw(hostile.corrupted(forecast))}))


@CHECKED
@given(st.lists(hostile.forecasts, min_size=9, max_size=9))
def test_no_director_spends_more_than_the_budget_or_spares_the_muster(chain):
    run = cabin(BUDGET, food=9, planted=1)
    winter, dials = run.state.winter, run.rules.dials
    prices = {
        "none": 0,
        "gale": 2,
        "deadfall": -2,
        "carcass": -2,
        "wolf": 3,
        "boar": 4,
        "thief": 3,
        "bear": 8,
    }
    prices |= {"clear": 0, "snow": 1, "frost": 2, "blizzard": 4}
    income = spent = raided = 0
    for day, forecast in enumerate(chain, start=2):
        director.answer(winter, forecast)
        plan = winter.plan
        income += 2 + (day - 1)
        raided += sum(prices[kind] for kind in plan.raiders)
        spent += prices[plan.weather] + prices[plan.event] + plan.rot + plan.blight - plan.regrowth
        winter.last_siege = day if plan.raiders else winter.last_siege
        assert spent + raided <= income, "overspent"
        assert len(plan.raiders) <= dials.siege.most_raiders
        assert day - winter.last_siege < dials.siege.longest_peace, "too kind"
    assert raided > 0.6 * income - prices["bear"] or plan.raiders == ["bear"] * 6, "too kind"


@CHECKED
@given(hostile.texts | st.text(max_size=500), st.sampled_from(list(hostile.TABLE.surfaces)))
@pytest.mark.slow
def test_the_players_words_are_only_data(text, place):
    text = f"I {text}"[:500].replace("\ud800", "")
    run, plain = cabin(), cabin()
    run.act(say(place, text))
    plain.act(say(place, "Sit"))
    task, usual = (GAME.task(each.state.question(), run.rules.dials) for each in (run, plain))
    assert replace(task, data=task.data | {"text": "Sit"}) == usual, "the words left their field"
    heard = json.loads(json.dumps(task.data, ensure_ascii=False).encode())["text"]
    assert all(unicodedata.category(letter) != "Cc" for letter in heard), "a control character is sent"
    check_sound(run, run.answer(GAME.reply(run.state.question(), run.rules.dials)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * 501, "can be 500 characters long, and this one is 501"),
        (" \n\u200b", "say what"),
        (7, "is text"),
        ("a\ud800", "not valid Unicode"),
    ],
)
def test_words_that_cannot_be_used_are_refused_plainly(text, message):
    run = cabin()
    with pytest.raises(IllegalAction, match=message):
        run.act(say("forge", text))
    run.act(say("forge", "é" * 500))
    assert run.state.question()["text"] == "é" * 500


def test_a_failure_is_told_as_one_whatever_the_judge_wrote():
    run = cabin({"terms.percent_a_grade": 20, "terms.partial_percent": 0})
    boast = dict.fromkeys(("success", "partial", "failure"), "You now hold a fine spear.")
    events = put(run, "forge", proposal({"bone": 1}, makes={"damage": 1}, difficulty=5, narration=boast))
    assert of_type(events, "attempt")[0]["text"] == "Failure: nothing gained. It comes to nothing."


def _changing(module, name, change):
    real = getattr(module, name)
    return module, name, lambda *given, **named: change(real(*given, **named), *given)


def _full_refund(ruling, *_):
    return replace(ruling, scrap={name: 3 * amount for name, amount in ruling.costs.items()})


def _doubled(ruling, *_):
    return replace(ruling, gains={name: 99 * amount for name, amount in ruling.gains.items()})


def _obeyed(task, question, _):
    return replace(task, instructions=task.instructions + question["text"])


CHAIN = test_no_chain_of_rulings_passes_the_table
BOUND = test_no_director_spends_more_than_the_budget_or_spares_the_muster
FAULTS = {
    "underpaid": (
        CHAIN,
        _changing(validating, "bill_for", lambda bill, *given: bill and replace(bill, costs=given[2])),
    ),
    "too quick": (CHAIN, (pricing, "ceiling", lambda amount, divisor: max(amount // divisor, 1))),
    "too easy": (CHAIN, (validating, "HARDEST", 0)),
    "past a cap": (CHAIN, _changing(attempts, "validate", _doubled)),
    "a profit": (CHAIN, _changing(attempts, "validate", _full_refund)),
    "out of range": (CHAIN, (attempts, "apply", lambda _, stores, *__: stores.update(warmth=99, fire=-1))),
    "control character is shown": (CHAIN, (words, "_TO_SPACES", {})),
    "does not verify": (
        test_any_json_at_all_leaves_a_sound_run,
        _changing(director, "_allowed", lambda plan, winter, _: replace(plan, omen=str(id(winter)))),
    ),
    "overspent": (BOUND, (director, "_income", lambda _: 99.0)),
    "too kind": (BOUND, (director, "_band", lambda *_: ["wolf"])),
    "left their field": (test_the_players_words_are_only_data, _changing(game, "task_for", _obeyed)),
}


@pytest.mark.slow
@pytest.mark.parametrize("complaint", FAULTS)
def test_a_planted_fault_is_caught(complaint, monkeypatch):
    check, patch = FAULTS[complaint]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        check()
