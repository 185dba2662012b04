PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 2 --dist worksteal
UV := $(shell command -v uv || echo .tools/bin/uv)
LOCKED_UV = $(shell grep -o '^uv==[0-9.]*' requirements/dev.txt)
LOCK := $(UV) pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
	--generate-hashes --no-header --no-annotate

.PHONY: play setup quick test programs compiled lint check bench lock

play: setup
	$(BIN)/tickwright play $(ARGS)

setup: .venv/.play

quick: lint compiled
	$(PYTEST) -m "not slow" --ignore tests/browser $(ARGS)

# A worker more than two cores, since the browser tests spend most of their time waiting.
test: .venv/.dev
	@$(MAKE) --no-print-directory --jobs 2 compiled programs
	$(PYTEST) -n 3 $(ARGS)

programs: .venv/.dev
	$(BIN)/python scripts/browser.py
	$(BIN)/python -m scripts.other_browsers
	$(BIN)/python -m scripts.engines
	$(BIN)/python scripts/local_model.py
	$(BIN)/python scripts/postgres.py
	$(BIN)/python scripts/browser_python.py

# Before the tests, so that none spends its time-out waiting for it.
compiled: .venv/.dev
	$(BIN)/tickwright run warren --bot stay >/dev/null

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo

check: lint node_modules/.package-lock.json
	$(BIN)/mypy
	npm run --silent check

bench: .venv/.dev
	$(BIN)/python -m benchmarks.kernel
	$(BIN)/python -m benchmarks.games
	$(BIN)/python -m benchmarks.lab
	$(BIN)/python -m benchmarks.answers
	$(BIN)/python -m benchmarks.intervals
	$(BIN)/python -m benchmarks.strong
	$(BIN)/python -m benchmarks.audit
	$(BIN)/python -m benchmarks.warren.advice
	$(BIN)/python -m benchmarks.warren.choices
	$(BIN)/python -m benchmarks.stopping
	$(BIN)/python -m benchmarks.arcade
	$(BIN)/python -m benchmarks.realtime
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.crowd
	$(BIN)/python -m benchmarks.replays
	$(BIN)/python -m benchmarks.judging
	$(BIN)/python -m benchmarks.knight.draft
	$(BIN)/python -m benchmarks.knight.frames
	$(BIN)/python -m benchmarks.guild_frames
	$(BIN)/python -m benchmarks.guild
	$(BIN)/python -m benchmarks.gym
	$(BIN)/python -m benchmarks.export
	$(BIN)/python -m benchmarks.people
	$(BIN)/python -m benchmarks.turning_points
	$(BIN)/python -m benchmarks.lab_page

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
