"""What a script or a notebook hands over works as the plain value would."""

import tracemalloc

import numpy as np
import pytest

import tickwright
from tickwright import BadInput, lab
from tickwright.cli.output import printable
from tickwright.core.errors import quoted
from tickwright.core.files import parse_toml
from tickwright.core.playback import verify
from tickwright.core.run import Run

HERE = {"workers": np.int64(1), "progress": False}


def test_dials_and_a_setup_may_be_paths(tmp_path):
    (dials := tmp_path / "d.toml").write_text("troop.size = 9")
    (setup := tmp_path / "s.toml").write_text("night = 2")
    run = tickwright.start("warren", dials=dials, setup=str(setup))
    assert (run.rules.values["troop.size"], run.setup.night) == (9, 2)
    with pytest.raises(BadInput, match="give dials as"):
        tickwright.start("warren", dials=[1])


def test_numpy_values_are_taken_as_plain_ones():
    setup = {"night": np.int32(2), "boons": np.array(["dig"]), "lineage": {"generation": np.uint8(3)}}
    given = tickwright.start("warren", np.int64(4), {"siege.enabled": np.False_}, setup=setup)
    setup = {"night": 2, "boons": ["dig"], "lineage": {"generation": 3}}
    assert given.replay() == tickwright.start("warren", 4, {"siege.enabled": False}, setup=setup).replay()


@pytest.mark.slow
def test_seeds_may_be_an_array(drip):
    rows = lab.sweep(
        "drip", "random", np.arange(3, 6), repeats=np.int64(1), setup={"bucket": np.int8(1)}, **HERE
    )
    assert rows["seed"].to_list() == [3, 4, 5]
    with pytest.raises(BadInput, match="consecutive"):
        lab.sweep("drip", "random", np.array([1, 5]), **HERE)


@pytest.mark.parametrize("text", ["a\u00a0b", "1\u202f000", "👩\u200d🚀", "می\u200cروم"])
def test_spaces_and_joiners_are_printed_and_escape_codes_are_not(text):
    assert (printable(text), quoted(text)) == (text, f'"{text}"')
    assert printable(f"\x1b[2J\u202e{text}") == f"?[2J?{text}"


@pytest.mark.parametrize("mark", ["\0", "\x1b", "\n", "\x9b", "\u202e"])
def test_a_control_character_is_refused_in_a_new_setup_and_an_old_replay_still_verifies(mark):
    setup = {"lineage": {"family": f"Ash{mark}ford"}}
    with pytest.raises(BadInput, match=r'"lineage.family": holds the control character U\+'):
        tickwright.start("warren", setup=setup)
    assert verify(Run(tickwright.start("warren").rules, 1, setup).replay()).problem is None


@pytest.mark.parametrize("form", ["{}=1", "[{}]", "[[{}]]", "x={{{}=1}}", "x='''#'''\n{}=1"])
@pytest.mark.parametrize("part", ["a", '"a"', " '=' "])
def test_a_long_dotted_key_is_refused_without_being_parsed(form, part, monkeypatch):
    monkeypatch.setattr("tomllib.loads", lambda text: pytest.fail("It was parsed."))
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="nested more than"):
            parse_toml(form.format(".".join([part] * 40_000)))
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()


def test_dots_in_text_comments_and_numbers_are_no_keys():
    dots = "." * 99
    text = f'a = "\\"{dots}" # {dots}\nb = """\n"{dots}\n""""\nc = [{"0.5," * 99}]\nd = \'{dots}\''
    assert list(parse_toml(text)) == ["a", "b", "c", "d"]
