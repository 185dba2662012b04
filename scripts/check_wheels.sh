#!/usr/bin/env bash
# Macs and Windows cannot be run here, but every package that is locked for play must have a wheel for them.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The oldest and the newest Python for each.
for target in x86_64-apple-darwin:3.{11,13} {aarch64-apple-darwin,x86_64-pc-windows-msvc}:3.{11,14}; do
    MACOSX_DEPLOYMENT_TARGET=13.0 .venv/bin/uv pip install --quiet --dry-run --target "$scratch" --only-binary :all: \
        --python-platform "${target%:*}" --python-version "${target#*:}" -r requirements/play.txt
    echo "Every package has a wheel for ${target%:*}, on Python ${target#*:}."
done
