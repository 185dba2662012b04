"""What other projects' own docs ask of our packaging and hosting files."""

import os
import re
import subprocess
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def allows(name, version, **machine):
    listed = map(Requirement, PROJECT["dependencies"])
    wanted = [
        each for each in listed if each.name == name and (not each.marker or each.marker.evaluate(machine))
    ]
    return bool(wanted) and all(version in each.specifier for each in wanted)


def test_bounds_keep_out_what_is_untested_or_has_no_wheel():
    mac = {"sys_platform": "darwin", "python_version": "3.13", "platform_release": "22.6.0"}
    assert not allows("numba", "0.99")
    assert not allows("uvicorn", "0.43")
    assert [allows("numba", each, **mac, platform_machine="x86_64") for each in ("0.62.1", "0.63")] == [
        True,
        False,
    ]


def test_nginx_listens_on_ipv6_wherever_it_listens():
    listens = re.findall(r"listen (.*);", (ROOT / "deploy/nginx.conf").read_text())
    assert listens == ["80", "[::]:80", "443 ssl", "[::]:443 ssl"]


def test_the_hosts_command_runs_with_the_services_user_and_settings(tmp_path):
    unit = (ROOT / "deploy/tickwright.service").read_text()
    user, home = re.search(r"^User=(.*)", unit, re.MULTILINE)[1], re.search(r"TICKWRIGHT_HOME=(\S+)", unit)[1]
    script = (ROOT / "deploy/tickwright").read_text().replace(home, str(tmp_path))
    (settings := tmp_path / "settings").write_text("# A note\nTICKWRIGHT_ADMIN_TOKEN=a$b &c")
    (runuser := tmp_path / "runuser").write_text(
        '#!/bin/sh\necho "$*|$TICKWRIGHT_HOME|$TICKWRIGHT_ADMIN_TOKEN"'
    )
    runuser.chmod(0o755)
    command = ["sh", "-c", script.replace("/etc/tickwright.env", str(settings)), "tickwright", "model"]
    said = subprocess.check_output(command, env={"PATH": f"{tmp_path}:{os.defpath}"}, text=True)
    assert said == f"-u {user} -- /opt/tickwright/.venv/bin/tickwright model|{tmp_path}|a$b &c\n"


def test_safari_gets_the_prefix_that_it_needs():
    for sheet in ROOT.glob("src/**/*.css"):
        text = sheet.read_text(encoding="utf-8")
        assert re.findall(r"\suser-select: (\w+)", text) == re.findall(r"-webkit-user-select: (\w+)", text), (
            sheet
        )
