PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4

# What `make test` runs: finding games, their rules and printing them, and the main job in a browser.
# For another feature, name its folder: make test TESTS=tests/nights
TESTS = $(addprefix tests/,text engine planning catalogue printing commands browser/test_main_job.py)

.PHONY: run test test-all lint figures bench pins

# Serve on http://127.0.0.1:8000/. Pass flags like this: make run ARGS="--lan --port 8080"
run: .venv/requirements.txt
	@$(PYTHON) -m gamenight.system pango || echo "Starting without it: only the browser can print."
	@$(BIN)/python manage.py serve $(ARGS)

test: .venv/requirements-dev.txt
	@$(PYTHON) -m gamenight.system pango chromium
	$(PYTEST) -m "not slow and not ci_only" $(TESTS) $(ARGS)

# Every folder, with the sweeps and browser tests that are marked slow.
test-all: .venv/requirements-dev.txt
	@$(PYTHON) -m gamenight.system pango chromium
	$(PYTEST) $(ARGS)

lint: .venv/requirements-dev.txt
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

figures: .venv/requirements.txt
	$(BIN)/python manage.py figures

bench: .venv/requirements-dev.txt
	@$(PYTHON) -m gamenight.system pango chromium
	$(BIN)/python -m benchmarks $(ARGS)

# After changing the dependencies in pyproject.toml. Needs uv.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
pins:
	$(COMPILE) -o requirements.txt
	$(COMPILE) --all-extras --group dev -c requirements.txt -o requirements-dev.txt

# A copy of each requirements file records what has been installed.
.venv/%.txt: %.txt
	@$(PYTHON) -m gamenight.system venv
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing $< into .venv"
	@$(PIP) -r $<
	@cp $< $@
