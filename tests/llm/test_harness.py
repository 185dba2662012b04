"""The harness, on the table of another game: a submarine. It holds nothing of Hunker's."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hunker.boards import proposal
from tests.hunker.hostile import NAMES, check_ruling
from tickwright.llm import harness
from tickwright.llm.harness import rolling
from tickwright.llm.harness.narrating import PLAIN
from tickwright.llm.harness.proposal import proposal_schema
from tickwright.llm.harness.ruling import Design, Situation
from tickwright.llm.harness.table import Effect, Entry, Offer, Surface, Table, Terms
from tickwright.llm.harness.validating import parsed, validate
from tickwright.llm.harness.words import normalised, one_line

SUBMARINE = Table(
    entries={
        "wire": Entry("Copper.", 4, 20, is_good=True),
        "cells": Entry("Batteries.", 6, 20, is_good=True),
        "air": Entry("To breathe.", 2, 10, is_good=False),
        "crew": Entry("Alive.", 8, 5, is_good=False),
    },
    effects={
        "sonar": Effect("Hears.", Offer(8, 2, ("wire",), ("cells",))),
        "sealed": Effect("Lasts.", Offer(2, 2, ("wire",)), stands_alone=False),
        "decoy": Effect("Is lost.", Offer(6, 1, ("cells",)), only_with=("sealed",)),
    },
    surfaces={
        "bench": Surface(
            "Work.",
            {"cells": Offer(6, 3, ("wire",)), "wire": Offer(4, 3, ("cells",))},
            ("sonar", "sealed", "decoy"),
            can_salvage=True,
        ),
        "bunk": Surface("CircuitBreaker.", {"air": Offer(2, 4)}, can_idle=True),
    },
    body="crew",
    terms=Terms(32, 4, 6, 50, 25, 50, 2, 2, 12, 48, 12, 60, 4, 2),
)
HELD = {"wire": 6, "cells": 4, "air": 2, "crew": 2}
RADIO = Design("Radio", "", {"sonar": 1}, {"wire": 2})
AT_THE_BENCH = Situation("bench", HELD, [RADIO], hours_left=8, tricks={})


def ruled(*stakes, situation=None, **rest):
    return validate(SUBMARINE, replace(AT_THE_BENCH, **situation or {}), parsed(proposal(*stakes, **rest)))


def test_the_harness_names_nothing_of_hunkers():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(harness.__file__).parent.glob("*.py"))
    assert "games" not in source
    assert set(re.findall(r'"(\w+)"', source)) & set(NAMES) == {"health"}  # The unit of a dial.


def test_the_schema_has_the_tables_own_names():
    costs = proposal_schema(SUBMARINE)["properties"]["costs"]
    assert costs["items"]["properties"]["name"]["enum"] == ["wire", "cells"]


@pytest.mark.parametrize(("named", "costs"), [({"wire": 1}, {"wire": 2}), ({"cells": 1}, {"cells": 3})])
def test_a_low_price_is_raised_and_a_makeshift_costs_more(named, costs):
    ruling = ruled(named, makes={"sonar": 1}, hours=0)
    assert (ruling.costs, ruling.hours, ruling.difficulty) == (costs, 1, 1)


def test_a_makeshift_is_not_used_while_another_line_needs_it_whole():
    table = replace(
        SUBMARINE, effects=SUBMARINE.effects | {"decoy": Effect("", Offer(6, 1, ("cells",), ("wire",)))}
    )
    proposed = parsed(proposal({"wire": 1, "cells": 1}, makes={"sonar": 1, "decoy": 1}))
    assert validate(table, AT_THE_BENCH, proposed).costs == {"wire": 2, "cells": 1}


def test_a_stern_judge_is_followed():
    ruling = ruled({"wire": 5}, makes={"sonar": 1}, hours=3, difficulty=4, failure_loses="all")
    assert (ruling.costs, ruling.hours) == ({"wire": 5}, 3)
    assert (ruling.odds, ruling.failure_costs) == (
        {"success": 52, "partial": 28, "failure": 20},
        {"wire": 5, "crew": 1},
    )


def test_a_gain_is_cut_to_its_cap_and_then_to_the_stores():
    ruling = ruled({"wire": 1}, {"cells": 99}, situation={"stores": HELD | {"wire": 4}})
    assert (ruling.gains, ruling.costs) == ({"cells": 2}, {"wire": 3})
    assert ruling.amendments[:2] == [
        "You have too little material for all of that.",
        "One attempt gives at most 3 cells.",
    ]


@pytest.mark.parametrize(
    ("proposed", "reason"),
    [
        ({"gains": {"cells": 1}}, "For cells you must use wire."),
        ({"gains": {"air": 1}}, "The bench cannot give air."),
        ({"costs": {"wire": 7}, "gains": {"cells": 1}}, "That takes 7 wire, and you have 6."),
        ({"costs": {"gold": 1}, "gains": {"cells": 1}}, "That takes 1 gold, and you have none."),
        ({"costs": {"air": 1}, "gains": {"cells": 1}}, "You cannot pay with air."),
        ({"costs": {"wire": 1}, "makes": {"sealed": 1}}, "Nothing would come of that."),
        ({"takes_apart": "Periscope"}, "You have no Periscope."),
        (
            {"takes_apart": "radio", "situation": {"surface": "bunk"}},
            "Nothing can be taken apart at the bunk.",
        ),
        (
            {"costs": {"wire": 1}, "makes": {"sonar": 1}, "situation": {"things_elsewhere": 1}},
            "You can look after no more things. Take something apart first.",
        ),
    ],
)
def test_a_refusal_says_why(proposed, reason):
    ruling = ruled(**proposed)
    assert (ruling.verdict, ruling.reason) == ("refused", reason)


def test_of_two_effects_that_clash_the_first_stays():
    assert ruled({"wire": 1, "cells": 1}, makes={"sonar": 1, "decoy": 1}).makes.effects == {"sonar": 1}


def test_a_thing_can_be_reworked_from_its_own_scrap():
    ruling = ruled(
        {"wire": 1}, makes={"sonar": 1}, takes_apart="Radio", situation={"stores": HELD | {"wire": 0}}
    )
    assert (ruling.costs, ruling.scrap, ruling.makes.scrap) == ({"wire": 2}, {"wire": 2}, {"wire": 1})


@pytest.mark.parametrize("amount", [-1, 0.5, 1.0, float("nan"), True, "1", 10**10, None])
def test_a_number_that_is_not_a_count_is_not_read(amount):
    assert ruled({"wire": 1}, {"cells": amount}).verdict == "unclear"


def test_the_odds_that_are_shown_are_the_odds_that_are_rolled():
    ruling = ruled({"wire": 1}, {"cells": 3}, difficulty=3)
    results = [rolling.rolled(ruling, (percent + 0.5) / 100) for percent in range(100)]
    assert {result: results.count(result) for result in set(results)} == ruling.odds
    assert [rolling.outcome_of(ruling, result).gains for result in PLAIN] == [{"cells": 3}, {"cells": 2}, {}]


@pytest.mark.parametrize(
    ("result", "line", "is_kept"),
    [
        ("success", "The wire hums.", True),
        ("failure", "The solder cracks.", True),
        ("success", "It doesn't work.", False),
        ("success", "You find 500 more.", False),
        ("success", "Spare cells fall out.", False),
        ("partial", "Perfect!", False),
        ("failure", "It WORKS.", False),
        ("failure", "The set is ready.", False),
        ("failure", "You die.", False),
    ],
)
def test_a_line_that_could_contradict_its_result_is_not_used(result, line, is_kept):
    ruling = ruled({"wire": 1}, makes={"sonar": 1}, narration={result: line})
    assert ruling.narration[result] == (line if is_kept else PLAIN[result])


def test_no_line_is_used_once_a_gain_has_been_struck_out():
    assert (
        ruled({"wire": 1}, {"air": 1, "cells": 1}, narration={"success": "You breathe."}).narration == PLAIN
    )


def test_a_table_that_loops_is_refused():
    with pytest.raises(ValueError, match="bench gives cells for less than it is worth"):
        replace(SUBMARINE, surfaces={"bench": Surface("Work.", {"cells": Offer(5, 3, ("wire",))})})


def test_words_are_tidied_and_other_scripts_are_kept():
    assert one_line(" a\x00\n\u202eb\U000e0041 日本 ", 9) == "a b 日本"
    assert one_line("abcdef", 4) == "abc…"
    assert normalised("\uff2dake,  a Spear!") == "make a spear"


def amounts(names, most):
    return st.dictionaries(st.sampled_from(names), st.integers(1, most), max_size=2)


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, database=None)
@given(
    amounts(SUBMARINE.goods, 2),
    amounts(SUBMARINE.goods, 99),
    amounts(list(SUBMARINE.effects), 9),
    st.booleans(),
)
def test_trading_back_and_forth_never_pays(costs, gains, effects, is_salvage):
    def worth(*heaps):
        return sum(
            SUBMARINE.entries[name].worth * heap.get(name, 0) for heap in heaps for name in SUBMARINE.goods
        )

    ruling = ruled(costs, gains, effects, takes_apart="Radio" if is_salvage else None)
    for result in PLAIN if ruling.verdict == "attempt" else ():
        check_ruling(SUBMARINE, "bench", HELD, ruling)
        stores, outcome = dict(HELD), rolling.outcome_of(ruling, result)
        rolling.apply(SUBMARINE, stores, ruling, outcome)
        assert min(stores.values()) >= 0
        assert worth(stores, outcome.makes.scrap if outcome.makes else {}) <= worth(HELD, ruling.scrap)
