"""Programs that misbehave, and the life of one that does not."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

SWEEP = "sweep sim.toml --seeds 0:6 --workers 1 --json"
# It has a child, and outlasts both the end of its input and a request to stop.
STUBBORN = """
setInterval(() => {}, 1000); process.on("SIGTERM", () => {});
appendFileSync("pids.txt", `${spawn("sleep", ["600"], { stdio: "ignore" }).pid}\\n`)
"""


def started(folder):
    file = folder / "pids.txt"
    return [int(pid) for pid in file.read_text().split()] if file.exists() else []


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def complaint(outcome):
    assert (outcome.code, outcome.out) == (2, "")
    return outcome.err.splitlines()[-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("null.x", "exited with code 1 before it answered. It had printed: TypeError: Cannot read"),
        ("process.kill(process.pid, 'SIGKILL')", "was ended by a signal (Killed)"),
        ("console.log('Godot Engine v4')", 'printed "Godot Engine v4" on stdout, which is no answer'),
        ("""console.log('{"score": nan}')""", 'not JSON, near "{"score": nan}"'),
        ("console.log('{'.repeat(3e6))", "not JSON"),
        (
            "answer.metrics.score = NaN",
            'gave null, which is how JavaScript writes NaN, for the metric "score"',
        ),
        ("answer.metrics.score = '7'", 'gave "7" for the metric "score"'),
        ("answer.metrics = { scor: 1 }", """left out the metric "score". It gave ['scor']"""),
        ("delete answer.seed", "Give the seed back"),
        ("answer.seed = 2", "answered for the seed 2"),
        ("answer.error = 'no such map'", "failed: no such map"),
    ],
)
def test_a_programs_fault_is_named_with_its_seed(cli, program, tmp_path, fault, cause):
    program(fault)
    said = complaint(cli(SWEEP))
    assert "seed 3: sim.toml: " in said
    assert cause in said
    assert not any(map(is_alive, started(tmp_path)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "failed: ZeroDivisionError: division by zero (sim.py, line 3)"),
        ("raise SystemExit(0)", "failed: SystemExit: 0 (sim.py, line 3)"),
        ("return {'score': float('nan')}", 'gave nan for the metric "score"'),
        ("return {}", 'left out the metric "score"'),
        ("return 7", "returned 7, not a dict of metrics"),
    ],
)
def test_a_functions_fault_is_named_with_its_seed(cli, function, fault, cause):
    function(fault)
    outcome = cli(SWEEP)
    assert "seed 3: sim.toml: " in complaint(outcome)
    assert cause in outcome.err
    assert "Traceback" not in outcome.err


@pytest.mark.slow
def test_a_function_may_print_give_numpy_numbers_and_use_the_global_dice(cli, function):
    function("import random, numpy; print('hello'); return {'score': numpy.float32(random.random())}")
    first = cli(SWEEP)
    assert first.json()["digest"] == cli(SWEEP).json()["digest"]
    assert "hello" in first.err


@pytest.mark.slow
def test_a_hang_is_stopped(cli, program, tmp_path):
    program("console.log('Loading the map'); for (;;);", STUBBORN, "timeout = 6\nignore_text = true")
    said = complaint(cli(SWEEP))
    assert "seed 3: sim.toml: gave no answer in 6 s" in said
    assert said.endswith("It had printed: Loading the map")
    wait_until(lambda: not any(map(is_alive, started(tmp_path))))


def test_banners_are_skipped_on_request(cli, program):
    program("console.log('[debug] three')", "console.log('Godot Engine v4\\r\\n')", "ignore_text = true")
    assert cli(SWEEP).json()["bots"]["default"]["score"]["mean"] == 5


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_each_worker_keeps_one_program_and_all_are_stopped(cli, program, tmp_path, workers):
    program(start=STUBBORN)
    effect = cli(f"compare sim.toml --against worth=4 --seeds 0:301 --workers {workers} --json").json()
    assert effect["score"]["delta"] == 300
    assert 2 <= len(started(tmp_path)) <= 2 * workers
    wait_until(lambda: not any(map(is_alive, started(tmp_path))))


@pytest.mark.slow
@pytest.mark.parametrize(("workers", "ending"), [(1, signal.SIGINT), (2, signal.SIGKILL)])
def test_no_program_outlives_a_command_that_is_killed(program, tmp_path, workers, ending):
    program("appendFileSync('stuck.txt', ''); for (;;);", STUBBORN)
    line = [sys.executable, "-m", "tickwright", "sweep", "sim.toml", "--workers", str(workers)]
    with subprocess.Popen(line, cwd=tmp_path, stderr=subprocess.DEVNULL) as command:
        try:
            wait_until((tmp_path / "stuck.txt").exists)
        finally:
            command.send_signal(ending)
    wait_until(lambda: not any(map(is_alive, started(tmp_path))))


@pytest.mark.slow
def test_a_sweep_resumes_until_a_source_changes(cli, program, tmp_path):
    program("if (process.env.BROKEN) process.exit(1)")
    (helper := tmp_path / "lib/helper.mjs").parent.mkdir()
    helper.write_text("// One")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BROKEN", "1")
        assert "seed 3" in complaint(cli(f"{SWEEP} --out rows"))
    with (tmp_path / "sim.toml").open("a") as file:
        file.write("[[target]]\nname = 'New'\nvalue = 'mean(score)'\nmin = 1\n")
    resumed = cli(f"{SWEEP} --out rows --resume").json()
    assert (resumed["resumed"], resumed["digest"]) == (3, cli(SWEEP).json()["digest"])
    assert "has no replays" in complaint(cli("replay rows --row 1 --out run.json"))
    helper.write_text("// Two")
    assert "differ in version of the rules" in complaint(cli(f"{SWEEP} --out rows --resume"))


def test_listed_sources_are_the_ones_that_count(cli, function, tmp_path):
    function(settings='sources = ["sim.py", "*.csv"]')
    (tmp_path / "map.csv").write_text("1")
    cli(f"{SWEEP} --out rows").json()
    (tmp_path / "notes.py").write_text("# Not a source.")
    assert cli(f"{SWEEP} --out rows").json()["resumed"] == 6
    (tmp_path / "map.csv").write_text("2")
    assert "differ in version of the rules" in complaint(cli(f"{SWEEP} --out rows"))
