PYTHON ?= python3
BIN := .venv/bin
UV := $(shell command -v uv || echo .tools/bin/uv)
LOCKED_UV = $(shell grep -o '^uv==[0-9.]*' requirements/dev.txt)
LOCK := $(UV) pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
	--generate-hashes --no-header --no-annotate

.PHONY: play setup test check bench lock

play: setup
	$(BIN)/tickwright play $(ARGS)

setup: .venv/.play

test: .venv/.dev
	$(BIN)/python scripts/browser.py
	$(BIN)/python scripts/local_model.py
	$(BIN)/python scripts/postgres.py
	@# Compile first, so that no test spends its time-out waiting for that.
	$(BIN)/tickwright run warren --bot stay >/dev/null
	$(BIN)/pytest -n 2 $(ARGS)

check: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

bench: .venv/.dev
	$(BIN)/python -m benchmarks.kernel
	$(BIN)/python -m benchmarks.lab
	$(BIN)/python -m benchmarks.intervals
	$(BIN)/python -m benchmarks.arcade
	$(BIN)/python -m benchmarks.realtime
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.crowd
	$(BIN)/python -m benchmarks.replays
	$(BIN)/python -m benchmarks.judging
	$(BIN)/python -m benchmarks.knight_frames
	$(BIN)/python -m benchmarks.guild_frames
	$(BIN)/python -m benchmarks.guild
	$(BIN)/python -m benchmarks.gym

lock: | $(UV)
	$(LOCK) --output-file requirements/play.txt
	$(LOCK) --group dev --constraints requirements/play.txt --output-file requirements/dev.txt

.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools $(LOCKED_UV) || \
		($(PYTHON) -m venv .tools && .tools/bin/pip install --quiet $(LOCKED_UV))

$(BIN)/python: | $(UV)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Tickwright needs Python 3.11 or newer. Name one: make play PYTHON=python3.13" >&2; exit 1; }
	$(UV) venv --quiet --allow-existing --python $(PYTHON) .venv

.venv/.play: requirements/play.txt pyproject.toml | $(BIN)/python $(UV)
	$(UV) pip install --python .venv --compile-bytecode --require-hashes -r requirements/play.txt
	$(UV) pip install --python .venv --quiet --no-deps --editable .
	@touch $@

.venv/.dev: requirements/dev.txt .venv/.play
	$(UV) pip install --python .venv --quiet --require-hashes -r requirements/dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
