from dataclasses import dataclass

import pytest

from tickwright.core.dial_text import parse_assignment, parse_dials, read_dial_file
from tickwright.core.dials import DialTable, dial
from tickwright.core.errors import BadInput
from tickwright.core.rules import Rules

TEXT = "# Très mouillé\njudge = true\n\n[roof]\nevery = 20\nwet = 1\n"
VALUES = {"judge": True, "roof.every": 20, "roof.wet": 1.0}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_dial_file_reads_the_same_however_it_was_saved(drip, tmp_path, encoding, newline):
    path = tmp_path / "hard.toml"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_dial_file(drip.dials, path) == VALUES


@pytest.mark.parametrize("text", ["roof.every = 20", '"roof.every" = 20', "roof = {every = 20.0}"])
def test_each_way_of_writing_a_name_works(drip, text):
    values = parse_dials(drip.dials, text, "hard.toml")
    assert values == {"roof.every": 20}
    assert type(values["roof.every"]) is int


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "# evrey = 1\n[roof]\nwet = 1\nevrey = 20",
            'line 4: no dial "roof.evrey". Did you mean "roof.every"?',
        ),
        ("\nroof.every = 5", 'line 2: dial "roof.every" takes a whole number from 10 to 1000 (ms), not 5.'),
        ("roof.every = 20.5", "takes a whole number"),
        ("roof.wet = nan", "from 0 to 1 (chance), not nan"),
        ("roof.wet = true", "takes a number"),
        ('roof.wet = "0,5"', 'not "0,5"'),
        ("judge = 1", "is true or false"),
        pytest.param(f"worth = [0x{'f' * 9000}]", "not a huge number", id="huge"),
        ('roof.wet = 1\n"roof.wet" = 0', "is set twice"),
        ("worth = 1\nworth 2", "line 2"),
        pytest.param("worth = " + "[" * 5000 + "]" * 5000, "nested more than 32", id="deep"),
    ],
)
def test_a_bad_dial_file_says_where_and_what_to_do(drip, text, message):
    with pytest.raises(BadInput, match=r"^hard\.toml") as refusal:
        parse_dials(drip.dials, text, "hard.toml")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"worth = 1\nw\xf6rth = 2", "line 2 is not UTF-8"),
        (b"#" * 300_000, "larger than the limit of 256 KiB"),
    ],
    ids=["latin-1", "large"],
)
def test_an_unreadable_dial_file_is_named(drip, tmp_path, data, message):
    (tmp_path / "hard.toml").write_bytes(data)
    with pytest.raises(BadInput, match=f"hard.toml: .*{message}"):
        read_dial_file(drip.dials, tmp_path / "hard.toml")


@pytest.mark.parametrize(
    ("flag", "values"),
    [("judge=OFF", {"judge": False}), (" worth = 3 ", {"worth": 3}), ("roof.wet=.25", {"roof.wet": 0.25})],
)
def test_an_assignment_takes_the_dials_type(drip, flag, values):
    assert parse_assignment(drip.dials, flag) == values


@pytest.mark.parametrize("flag", ["worth", "worth=", "worth=inf", "=3", "worth=on"])
def test_a_bad_assignment_is_refused(drip, flag):
    with pytest.raises(BadInput):
        parse_assignment(drip.dials, flag)


def test_changes_go_over_the_preset_which_goes_over_the_defaults(drip):
    dials = Rules.choose(drip, "storm", {"roof.wet": 0.1}).dials
    assert (dials.worth, dials.roof.every, dials.roof.wet) == (2, 50, 0.1)


def test_an_unknown_preset_gets_the_nearest(drip):
    with pytest.raises(BadInput, match='Did you mean "storm"'):
        Rules.choose(drip, "strom", {})


def test_runs_share_their_dials_only_if_every_value_is_the_same(drip):
    first, same, other = (Rules.choose(drip, None, {"roof.wet": wet}).dials for wet in (0.0, 0, -0.0))
    assert first is same
    assert repr(other.roof.wet) == "-0.0"


def test_dials_that_a_rule_could_change_are_refused():
    @dataclass
    class Loose:
        pace: int = dial(1, 0, 2, unit="steps", why="Any will do.")

    with pytest.raises(TypeError, match=r"Loose holds dials.*frozen=True"):
        DialTable(Loose())
