#!/usr/bin/env bash
# In a clone of the last commit, type the README's commands for a start without make, and play what they serve.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone --quiet . "$scratch"
commands=$(sed -n '/^python3 -m venv/,/^```/p' README.md | sed '$d')
start=$(tail -n 1 <<<"$commands")
if [[ $start != *' play' ]]; then
    echo "The README has no commands that go from python3 -m venv to play." >&2
    exit 1
fi
(cd "$scratch" && sed '$d' <<<"$commands" | PYTHONPATH='' PIP_QUIET=1 bash -ex)
.venv/bin/python scripts/same_game.py "$scratch/${start% play}"
