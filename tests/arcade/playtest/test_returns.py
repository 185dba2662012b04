"""Return by day of arrival, and time played."""

import pytest

from tests.arcade.playtesting import CRAWLER, Playtest
from tickwright.arcade.database.schema import visits


@pytest.fixture
def playtest(store, monkeypatch, rules):
    return Playtest(store, monkeypatch)


def back(row):
    return [each and (each["came"], each["of"]) for each in row["back"][:3]]


def seconds_played(playtest):
    return round(playtest.read("returns")["all"]["mean_played_ms"] / 1000)


def test_a_cohort_has_no_figure_until_all_of_it_has_had_the_time(playtest):
    loyal, owl, late = (playtest.person() for _ in range(3))
    for person in loyal, owl, playtest.person(CRAWLER).visit():
        person.play()
    playtest.wait(hours=1)
    owl.play()
    late.play()
    playtest.wait(hours=23)
    loyal.play()
    playtest.wait(hours=11)
    assert back(playtest.read("returns")["all"]) == [None] * 3
    playtest.wait(hours=1)
    found = playtest.read("returns", game="warren")
    assert [(each["day"], each["players"], back(each)) for each in found["cohorts"]] == [
        ("2030-01-02", 1, [None, None, None]),
        ("2030-01-01", 2, [(1, 2), None, None]),
    ]
    assert back(found["all"]) == [(1, 2), None, None]
    playtest.wait(hours=12)
    late.play()
    playtest.wait(days=1, hours=12)
    assert back(playtest.read("returns")["all"]) == [(1, 3), (1, 3), (0, 2)]
    assert playtest.read("returns", game="knight")["all"] is None


def test_time_played_leaves_out_long_pauses_and_counts_up_to_the_last_move(playtest):
    person = playtest.person()
    run = person.play()
    for seconds in 40, 30, 600, 5:
        playtest.wait(seconds=seconds)
        person.play(run=run)
    assert seconds_played(playtest) >= 70
    with person.websocket_connect(f"/api/runs/{run}/live") as socket:
        socket.receive_json()
        socket.close()
        # The server notes it a moment after the socket has closed.
        assert any(seconds_played(playtest) == 75 for _ in range(1000))


def test_joined_devices_add_their_time_and_return_together(playtest):
    phone, desktop = playtest.person(), playtest.person()
    for person, wait in (phone, 0), (desktop, 0), (desktop, 24):
        playtest.wait(hours=wait)
        run = person.play()
        playtest.wait(seconds=60)
        person.play(run=run)
    desktop.tell("me/join", code=phone.tell("me/code")["code"])
    playtest.wait(days=1)
    assert (back(playtest.read("returns")["all"])[0], seconds_played(playtest)) == ((1, 1), 180)


def test_a_player_from_before_times_were_kept_is_left_out_and_not_shown_as_gone(playtest):
    (person := playtest.person()).play()
    with playtest.store.database.writing() as connection:
        connection.execute(visits.update().values(first_hour=None))
    playtest.wait(days=5)
    person.play()
    found = playtest.read("returns")
    assert (found["cohorts"], found["untimed"]) == ([], 1)
