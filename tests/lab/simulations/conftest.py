import pytest

PROGRAM = """
import { appendFileSync } from "node:fs";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
appendFileSync("pids.txt", `${process.pid}\\n`);
START;
for await (const line of createInterface({ input: process.stdin })) {
  const { seed, dials } = JSON.parse(line);
  const answer = { seed, metrics: { score: seed * dials.worth } };
  if (seed === 3) { FAULT; }
  console.log(JSON.stringify(answer));
}
"""
REST = """
[metrics]
score = "The seed's worth."
[dials]
worth = { default = 2, min = 1, max = 9, unit = "points", why = "For each seed." }
"""


@pytest.fixture
def program(tmp_path):
    """Writes sim.toml, for a program that does `start` first, and `fault` at the seed 3."""

    def write(fault="", start="", settings=""):
        (tmp_path / "sim.mjs").write_text(PROGRAM.replace("FAULT", fault).replace("START", start))
        (tmp_path / "sim.toml").write_text(f'command = ["node", "sim.mjs"]\n{settings}\n{REST}')

    return write


@pytest.fixture
def function(tmp_path):
    """The same, for a Python function."""

    def write(fault="pass", settings=""):
        body = f"    if seed == 3:\n        {fault}\n    return {{'score': seed * dials['worth']}}\n"
        (tmp_path / "sim.py").write_text(f"def play(seed, dials):\n{body}")
        (tmp_path / "sim.toml").write_text(f'function = "sim.py:play"\n{settings}\n{REST}')

    return write
