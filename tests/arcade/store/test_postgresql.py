"""Where PostgreSQL differs from SQLite, and where it must not."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import make_url

import tickwright
from tests.arcade.host import Host
from tests.arcade.playing import verified
from tests.arcade.stores import opened
from tests.serving import HOST
from tickwright.arcade.common.errors import Unavailable
from tickwright.arcade.database import engines
from tickwright.arcade.database.schema import daily_seeds, notes, runs
from tickwright.arcade.runs.starting import create_run
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput


def new_run(store, rules):
    return create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
def test_the_usual_urls_work(postgres, scheme):
    with opened(postgres.fresh_url().replace("postgresql", scheme)) as store:
        assert store.run_ids() == []


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://tickwright:hunter2@{address}/runs", "authentication failed"),
        ("postgresql://tickwright@{address}/runs?password=hunter2", "authentication failed"),
        ("postgresql://tickwright:a@hunter2@{address}/runs", "%40"),
        ("postgresql://tickwright:hunter2/runs", "expected a URL"),
    ],
)
def test_a_refusal_never_shows_the_password(postgres, monkeypatch, url, words):
    monkeypatch.setenv("TICKWRIGHT_DATABASE_URL", url.format(address=f"{HOST}:{postgres.port}"))
    with pytest.raises(BadInput, match=words) as refusal:
        Store.open()
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_gives_the_install_command(postgres, monkeypatch):
    url = make_url(postgres.fresh_url())
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadInput, match=r'pip install ".\[postgres\]"'):
        Store(url)


def test_the_first_request_after_a_restart_works(postgres):
    with opened(postgres.fresh_url()) as store:
        postgres.restart()
        assert store.run_ids() == []


def test_a_writer_waits_only_for_its_own_run_and_not_for_ever(postgres, rules, monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 1.0)
    with opened(postgres.fresh_url()) as store, ThreadPoolExecutor(1) as other:
        held, free = new_run(store, rules), new_run(store, rules)
        with store.database.writing() as connection:
            connection.execute(runs.update().filter_by(id=held).values(fence=7))
            assert other.submit(store.claim, free).result(60) == 1
            with pytest.raises(Unavailable):
                other.submit(store.claim, held).result(60)
        assert store.claim(held) == 8


def test_a_statement_has_a_time_limit_unless_it_is_patient(postgres):
    with opened(postgres.fresh_url()) as store:
        for patient, limit in (True, "0"), (False, "1min"):
            with store.database.reading(patient=patient) as connection:
                assert connection.exec_driver_sql("SHOW statement_timeout").scalar() == limit


def test_rivals_agree_on_one_daily_seed_and_each_get_a_fence_of_their_own(store, rules):
    run = new_run(store, rules)
    with ThreadPoolExecutor(8) as rivals:
        assert len(set(rivals.map(lambda n: store.daily_seed("warren", "day", str(n)), range(40)))) == 1
        assert sorted(rivals.map(store.claim, [run] * 40)) == list(range(1, 41))


def test_odd_text_in_a_typed_action_is_kept_or_refused_alike(store):
    run = new_run(store, tickwright.start("hunker").rules)
    live, kinds = Host(store, run), []
    for text in ("carve a\0 spear", "carve \\u0000 a 🗡", "carve a \ud800"):
        action = {"type": "say", "surface": "forge", "text": text}
        reply = live.reply(json.dumps({"type": "act", "seq": live.greeting()["seq"], "action": action}))
        kinds.append(reply["type"])
        assert "retry" not in reply
    assert kinds == ["state", "state", "error"]
    assert verified(store.replay(run)).inputs[0].action["text"] == "carve a\0 spear"


def test_what_no_column_can_hold_is_bad_input_and_not_an_outage(store, rules):
    note = {"id": "a", "created": "", "text": "", "run": new_run(store, rules), "frame": 2**70}
    for table, row in (daily_seeds, {"game": "\ud800", "day": "", "seed": ""}), (notes, note):
        with pytest.raises(BadInput, match="cannot hold"), store.database.writing() as connection:
            connection.execute(table.insert(), row)
