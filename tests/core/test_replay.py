import json
import os

import pytest

import tickwright
from tests.core.toy import game as toy
from tickwright.core.errors import BadInput
from tickwright.core.playback import verify
from tickwright.core.replay import MAX_REPLAY_BYTES, Input, Replay


def played(**dials):
    run = tickwright.start("drip", 2**63 - 1, dials, setup={"bucket": 2})
    run.act({"say": None})
    for t in range(100, 3100, 100):
        run.take(Input(t=t, action="empty"))
    run.advance(toy.ENDS_AT)
    return run


def problem_with(document):
    return verify(Replay.parse(json.dumps(document))).problem


@pytest.fixture
def document(drip):
    return json.loads(played().replay().text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_run_plays_again_to_the_same_hash(drip, tmp_path, encoding):
    run, path = played(), tmp_path / "new" / "run.json"
    run.save(path)
    path.write_text(path.read_text(), encoding, newline="\r\n")
    verdict = verify(Replay.read(path))
    assert (verdict.problem, verdict.run.state_hash) == (None, run.state_hash)
    assert verdict.run.seed == 2**63 - 1


@pytest.mark.parametrize(
    ("edit", "problem"),
    [
        (lambda it: it["result"]["metrics"].update(kept=999), 'claims metric "kept" = 999'),
        (lambda it: it["result"]["metrics"].update(glory=1), 'claims metric "glory"'),
        (lambda it: it["result"].update(state_hash="0" * 32), "claims state_hash"),
        (lambda it: it["result"].update(over=False), "claims over"),
        (lambda it: it["result"].update(time=10**12), "claims time"),
        (lambda it: it["inputs"][3].update(action="dance"), 'input 4 ("dance" at t=300) is illegal'),
        (lambda it: it["inputs"][3].update(t=0), "in the past"),
        (lambda it: it["inputs"][24].update(t=2401), "the state after input 25"),
        (lambda it: it["inputs"].append({"t": 3999, "action": "empty"}), "claims metric"),
        (lambda it: it.update(inputs=it["inputs"][:5]), "fewer inputs"),
        (lambda it: it.update(seed="1"), "the state after input 25"),
        (lambda it: it["setup"].update(bucket=3), "the state after input 25"),
        (lambda it: it["dials"].update(worth=3), "the state after input 25"),
    ],
)
def test_an_edited_replay_fails(document, edit, problem):
    edit(document)
    assert problem in problem_with(document)


def test_cosmetic_tracks_never_reach_the_rules(document):
    assert problem_with(document | {"tracks": {"cursor": [[0, 3, 4]]}}) is None


def test_an_old_replay_verifies_after_a_default_changes(document, monkeypatch):
    monkeypatch.setattr(toy.GAME, "dials", toy.DripGame(toy.Dials(roof=toy.Roof(every=30))).dials)
    assert played().state_hash != document["result"]["state_hash"]
    assert problem_with(document) is None


def test_a_replay_older_than_a_dial_gets_its_absent_value_not_its_default(document):
    older = json.loads(played(worth=1).replay().text())
    del older["dials"]["worth"], document["dials"]["worth"]
    assert problem_with(older) is None
    assert problem_with(document) is not None


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda it: it.update(format=2, novelty=1), "format 2, and this Tickwright reads up to 1. Upgrade"),
        (lambda it: it.update(revision=2), "revision 2 of the rules"),
        (lambda it: it.pop("format"), "is not a replay"),
        (lambda it: it.pop("result"), 'field "result"'),
        (lambda it: it.update(game="chess"), 'no game "chess"'),
        (lambda it: it.update(seed="-1"), 'field "seed": a seed is'),
        (lambda it: it["dials"].pop("judge"), 'no value for the dial "judge"'),
        (lambda it: it["dials"].update(wroth=1), 'Did you mean "worth"'),
        (lambda it: it["dials"].update(worth=99), "from 1 to 9"),
        (lambda it: it["inputs"][2].pop("action"), 'field "inputs.2": an input holds either'),
        (lambda it: it["inputs"][2].update(t="200"), 'field "inputs.2.t"'),
        (lambda it: it["checkpoints"].extend(it["checkpoints"]), 'field "checkpoints"'),
        (lambda it: it["result"]["metrics"].update(kept=float("nan")), "not a finite number"),
        (lambda it: it.update(bot="\ud800"), "not valid Unicode"),
    ],
)
def test_a_malformed_replay_is_refused_by_name(document, edit, message):
    edit(document)
    with pytest.raises(BadInput, match=message):
        problem_with(document)


def test_a_replay_cut_anywhere_is_refused(document):
    text = json.dumps(document)
    for length in range(len(text)):
        with pytest.raises(BadInput, match=r"cut short|not valid JSON"):
            Replay.parse(text[:length])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 40 + "]" * 40, "nested more than 32 levels"),
        ("[" * 200_000 + "]" * 200_000, "nested more than 32 levels"),
        ('{"format": ' + "9" * 5000 + "}", "too many digits"),
        ('{"format": 1, "format": 1}', 'gives the field "format" twice'),
    ],
    ids=["deep", "very deep", "long number", "repeat"],
)
def test_json_beyond_the_limits_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        Replay.parse(text)


def test_an_oversized_replay_is_refused(tmp_path):
    (tmp_path / "big.json").write_bytes(b" " * (MAX_REPLAY_BYTES + 1))
    with pytest.raises(BadInput, match=r"big\.json: is larger than the limit of 16,384 KiB"):
        Replay.read(tmp_path / "big.json")


def test_a_failed_save_keeps_the_old_file(drip, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "run.json").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadInput, match="No space left"):
        played().save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_saving_to_a_pipe_writes_to_it(drip, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        played().save(pipe)
        assert reader.read() == played().replay().text()
    assert pipe.is_fifo()
