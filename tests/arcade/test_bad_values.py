"""Values that no page sends are refused, and cheaply."""

import json
import re

import pytest

import tickwright
from tickwright.arcade.common.errors import TooLarge
from tickwright.arcade.runs.uploads import read_upload
from tickwright.core.replay import MAX_REPLAY_BYTES


@pytest.mark.parametrize("value", ["{}", "[]", "0", '""', '{"t":0,"action":1}'])
def test_an_upload_of_millions_of_values_is_refused_unparsed(value, monkeypatch):
    body = f'{{"format":1,"inputs":[{f"{value}," * (MAX_REPLAY_BYTES // (len(value) + 1) - 9)}0]}}'.encode()
    monkeypatch.setattr(json, "loads", lambda *_, **__: pytest.fail("It was parsed."))
    with pytest.raises(TooLarge, match="JSON values"):
        read_upload(body)


def test_the_commas_of_a_long_cursor_track_are_no_values():
    part = " ".join(["1,1,1,1,1,1"] * 2000)
    replay = tickwright.start("knight").replay().model_copy(update={"tracks": {"cursor": [part] * 300}})
    assert read_upload(replay.text().encode()) == replay


def test_a_new_run_refuses_a_long_dotted_key_and_a_control_character(client):
    for setup, words in (
        ("a." * 4000 + "a=1", "nested"),
        ({"lineage": {"family": "A\x1b"}}, "control character"),
    ):
        assert words in client.post("/api/runs", json={"game": "warren", "setup": setup}).json()["error"]


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ("hunker", {"type": "cancel", "seq": -1}),
        ("warren", {"type": "act", "seq": -1, "action": "stay"}),
        ("guild", {"type": "advance", "to": -1}),
        ("knight", {"type": "press", "id": -1, "t": 0, "action": "start"}),
    ],
)
def test_a_negative_index_in_a_message_is_an_error(client, game, message):
    with client.tab(client.new_run(game, seed="1")["id"]) as tab:
        tab.socket.send(json.dumps(message))
        assert json.loads(tab.socket.recv(20))["type"] == "error"


@pytest.mark.parametrize("game", ["warren", "knight", "hunker", "guild"])
def test_a_negative_index_in_an_action_is_illegal(game):
    run, tried = tickwright.start(game, 3, setup={"depth": 8} if game == "guild" else {}), 0
    run.act({"hunker": "out", "knight": "start"}.get(game, run.actions()[0]))
    for text in map(json.dumps, run.actions()):
        for number in re.finditer(r"\d+", text):
            tried += 1
            with pytest.raises(tickwright.IllegalAction):
                run.act(json.loads(f"{text[: number.start()]}-1{text[number.end() :]}"))
    assert tried


def test_the_boards_have_a_front_page(client):
    assert client.get("/boards").status_code == 200
