#!/usr/bin/env bash
# Install Tickwright outside the checkout, from a built wheel and from the git URL of the last commit,
# with no extras, and check that both serve the checkout's game. Then follow the tutorial with the wheel.
set -euo pipefail
cd "$(dirname "$0")/.."
uv=.venv/bin/uv
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

install() {
    $uv venv --quiet --python .venv/bin/python "$scratch/$1"
    $uv pip install --quiet --python "$scratch/$1" --constraints requirements/play.txt "$2"
}

# uv builds the wheel from the source distribution, so this covers both.
$uv build --quiet --out-dir "$scratch/dist"
install wheel "$scratch"/dist/*.whl
install git "tickwright @ git+$(.venv/bin/python -c 'import pathlib; print(pathlib.Path.cwd().as_uri())')@$(git rev-parse HEAD)"
.venv/bin/python scripts/same_game.py "$scratch"/{wheel,git}/bin/tickwright

$uv pip install --quiet --python "$scratch/wheel" --constraints requirements/dev.txt \
    "$(echo "$scratch"/dist/*.whl)[lab]" pip pytest
.venv/bin/python -m scripts.first_game "$scratch/wheel/bin"

# Macs cannot be run here, but every locked package must have a wheel for them.
for target in x86_64:3.11 x86_64:3.13 aarch64:3.11 aarch64:3.14; do
    MACOSX_DEPLOYMENT_TARGET=13.0 $uv pip install --quiet --dry-run --target "$scratch/mac" --only-binary :all: \
        --python-platform "${target%:*}-apple-darwin" --python-version "${target#*:}" -r requirements/play.txt
done
