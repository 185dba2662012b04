#!/usr/bin/env bash
# Verify the given replays on the newest Python that the locked Numba supports.
set -euo pipefail
cd "$(dirname "$0")/.."
uv=.venv/bin/uv
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

newest=$(.venv/bin/python - <<'PYTHON'
import re
from importlib.metadata import metadata

minors = re.findall(r"Python :: 3\.(\d+)", " ".join(metadata("numba").get_all("Classifier")))
print(f"3.{max(map(int, minors))}")
PYTHON
)

if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$scratch/python" --override-channels --channel conda-forge \
        "python=$newest" "python_abi=$newest=*_cp${newest/./}"
    python=$scratch/python/bin/python
else
    export UV_PYTHON_INSTALL_DIR=$scratch/python
    $uv python install --quiet --no-bin "$newest"
    python=$newest
fi

$uv venv --quiet --python "$python" "$scratch/venv"
$uv pip install --quiet --python "$scratch/venv" --constraints requirements/play.txt .
"$scratch/venv/bin/python" --version
NUMBA_CACHE_DIR=$scratch/cache "$scratch/venv/bin/tickwright" verify "$@"
