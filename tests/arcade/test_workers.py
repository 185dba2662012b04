"""Several server processes behind one address."""

import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.arcade.client import PATIENCE_SECONDS, Client
from tests.serving import Arcade, wait_until_gone

pytestmark = pytest.mark.slow

TOKEN = "the-hosts-own-token"
ADMIN = {"Authorization": f"Bearer {TOKEN}"}


def two_workers(home, url=""):
    return Arcade(home, {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}, arguments=["--workers", "2"], database_url=url)


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres, rules):
    with two_workers(tmp_path_factory.mktemp("pair"), postgres.fresh_url()) as arcade:
        yield arcade
    assert "Traceback" not in arcade.log.read_text()


def worker_of(arcade, tab):
    port = tab.socket.local_address[1]
    [pid] = [w.pid for w in arcade.workers() for c in w.net_connections() if c.raddr and c.raddr.port == port]
    return pid


def total(client, name, **labels):
    families = text_string_to_metric_families(client.get("/metrics", headers=ADMIN).raise_for_status().text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def until(is_so):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def tab_on_another_worker(arcade, client, stack, run, pid):
    for _ in range(60):
        tab = stack.enter_context(client.tab(run, open_timeout=PATIENCE_SECONDS))
        if worker_of(arcade, tab) != pid:
            return tab
        tab.socket.close()
    pytest.fail("every connection went to one worker")


def test_a_tab_that_was_replaced_through_another_worker_cannot_write(pair):
    with Client(pair.url) as client, ExitStack() as stack:
        run = client.new_run(seed="7")["id"]
        old = stack.enter_context(client.tab(run))
        # A try that meets the same worker ends the old tab at once, so it takes that one's place.
        for _ in range(60):
            pid, new = worker_of(pair, old), stack.enter_context(client.tab(run))
            if worker_of(pair, new) != pid:
                break
            old = new
        assert worker_of(pair, new) != worker_of(pair, old)
        assert old.act(0, "stay") == {"type": "replaced"}
        assert new.act(0, "stay")["seq"] == 1


def test_metrics_add_up_over_workers_and_a_dead_worker_is_replaced(pair):
    with Client(pair.url) as client, ExitStack() as stack:
        before = total(client, "tickwright_message_seconds_count", game="warren")
        doomed = stack.enter_context(client.tab(client.new_run(seed="7")["id"]))
        pid = worker_of(pair, doomed)
        spared = tab_on_another_worker(pair, client, stack, client.new_run(seed="7")["id"], pid)
        assert [tab.act(0, "stay")["seq"] for tab in (doomed, spared)] == [1, 1]
        until(lambda: total(client, "tickwright_live_sockets") == 2)

        psutil.Process(pid).kill()
        assert spared.act(1, "stay")["seq"] == 2
        until(lambda: len({worker.pid for worker in pair.workers()} - {pid}) == 2)
        again = tab_on_another_worker(
            pair, client, stack, doomed.greeting["run"]["id"], worker_of(pair, spared)
        )
        assert again.greeting["seq"] == 1
        until(lambda: total(client, "tickwright_live_sockets") == 2)
        assert total(client, "tickwright_message_seconds_count", game="warren") == before + 3


def test_the_port_of_workers_is_busy_for_other_workers(pair):
    command = [sys.executable, "-m", "tickwright", "play", "--workers", "2", "--port", str(pair.port)]
    second = subprocess.run([*command, "--no-browser"], capture_output=True, text=True, timeout=60)
    assert (second.returncode, "already in use" in second.stderr) == (2, True)


def test_the_page_sends_the_admin_to_the_command_to_change_the_judge(pair):
    with Client(pair.url) as client:
        reply = client.post("/api/models/job", json={"task": "built-in"}, headers=ADMIN)
    assert (reply.status_code, "tickwright model" in reply.json()["error"]) == (409, True)


@pytest.mark.parametrize(("count", "by"), [(2, signal.SIGINT), (2, signal.SIGTERM), (1, signal.SIGTERM)])
def test_a_stop_is_clean_and_leaves_no_worker(tmp_path, rules, count, by):
    arcade = Arcade(tmp_path, arguments=["--workers", str(count)])
    with arcade, Client(arcade.url) as client, client.tab(client.new_run(seed="7")["id"]):
        until(arcade.log.read_text)
        workers = arcade.workers()
        assert len(workers) == (count if count > 1 else 0)
        assert arcade.stop(by) == 0
    wait_until_gone(workers)
    assert len(arcade.log.read_text().splitlines()) == 2
