#!/usr/bin/env bash
# Install Tickwright outside the checkout, from a built wheel and from the git URL of the last commit,
# with no extras, and check that both serve the checkout's game. Then follow the tutorial with the wheel.
# The installs stay in the folder that is named, where `tutorial` is the wheel with its extras.
set -euo pipefail
cd "$(dirname "$0")/.."
uv=.venv/bin/uv
scratch=$(realpath "${1:?Name an empty folder for the installs.}")

install() {
    $uv venv --quiet --python .venv/bin/python "$scratch/$1"
    $uv pip install --quiet --python "$scratch/$1" --constraints "requirements/$2.txt" "${@:3}"
}

# Whether both installs hold the same bytes, apart from the installer's notes of where they came from.
are_alike() {
    for part in tickwright 'tickwright-*.dist-info'; do
        diff --recursive --brief --exclude RECORD --exclude direct_url.json --exclude 'uv_*.json' \
            "$scratch"/{wheel,git}/lib/python*/site-packages/$part || return
    done
}

check_plain_installs() {
    install wheel play "$wheel"
    install git play "tickwright @ git+$(.venv/bin/python -c 'import pathlib; print(pathlib.Path.cwd().as_uri())')@$(git rev-parse HEAD)"
    # To serve a copy costs a compilation of the Warren, so the same bytes are served only once.
    if are_alike; then
        (cd "$scratch" && git/bin/tickwright games >/dev/null)
        echo "The git URL installs the same files as the wheel."
        .venv/bin/python scripts/same_game.py "$scratch/wheel/bin/tickwright"
    else
        .venv/bin/python scripts/same_game.py "$scratch"/{wheel,git}/bin/tickwright
    fi
}

# uv builds the wheel from the source distribution, so this covers both.
$uv build --quiet --out-dir "$scratch/dist"
wheel=$(echo "$scratch"/dist/*.whl)
check_plain_installs

install tutorial dev "${wheel}[lab,export]" pip pytest
.venv/bin/python -m scripts.first_game "$scratch/tutorial/bin"
