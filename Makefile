# Each target sets up what it needs in a virtual environment of its own making.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
TRAIN := $(VENV)/.train
DEV := $(VENV)/.dev
BROWSER_TESTS := $(VENV)/.browser
PEERS := .venv-peers
LOWEST := .venv-lowest
# Where Linux gets torch's CPU build. With `TORCH_INDEX=`, only pip's own indexes are asked.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
INSTALL := pip install --quiet --constraint constraints.txt
PYTEST := pytest --numprocesses auto --maxprocesses 4
# The files of tests, as tests/test_NAME.py, that need the extra `train`.
NEED_TRAIN := audit* compare* gate league numpy_values offline one_seat_sb3 proving released report surroundings train* tune*
# Those that play many random games. At the lowest versions, the goldens show that the games are the same.
MANY_GAMES := alliance bans bots chronicle conduct content discoveries features hidden invariants kinds observations planner \
	reach saving_games steering tactics
LEFT_OUT := $(NEED_TRAIN) $(MANY_GAMES)

.PHONY: demo test test-lowest test-browser test-games test-installs lint golden benchmark

demo: $(TRAIN)
	$(BIN)/forgod audit --out runs/demo

test: $(DEV)
	$(BIN)/$(PYTEST)

# The import linter is left out, since it needs a newer Rich than we do.
test-lowest: $(LOWEST)/.lowest
	$(LOWEST)/bin/$(PYTEST) $(LEFT_OUT:%=--ignore-glob 'tests/test_%.py') -k 'not test_imports_run_one_way'

# Needs a Chromium on PATH. Playwright only drives it, and downloads no browser.
test-browser: $(BROWSER_TESTS)
	$(BIN)/pytest tests/browser

test-games: $(DEV)
	$(BIN)/$(PYTEST) tests/games

test-installs: $(DEV)
	$(BIN)/pytest tests/installs

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

golden: $(DEV)
	FORGOD_REWRITE_GOLDEN=1 $(BIN)/pytest tests/test_golden.py tests/test_tasks_golden.py tests/raid/test_raid_golden.py tests/cult/test_cult_players.py tests/games/test_golden_jobs.py

benchmark: $(PEERS)/.peers
	$(PEERS)/bin/python benchmarks/speed.py

$(TRAIN): pyproject.toml constraints.txt
	@echo "Installing forgod and the libraries of constraints.txt into $(VENV) ..."
	$(PYTHON) -m venv $(VENV)
	@$(BIN)/python scripts/install_cpu_torch.py constraints.txt '$(TORCH_INDEX)'
	$(BIN)/$(INSTALL) --editable '.[train]'
	touch $@

$(DEV): $(TRAIN)
	$(BIN)/$(INSTALL) --editable '.[train,dev]'
	touch $@

$(BROWSER_TESTS): $(DEV)
	$(BIN)/$(INSTALL) --editable '.[browser]'
	touch $@

$(LOWEST)/.lowest: $(DEV)
	$(PYTHON) -m venv --clear --without-pip $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --only-binary :all: --editable '.[window]'
	$(BIN)/uv pip install --quiet --python $(LOWEST) --constraint constraints.txt hypothesis pytest pytest-xdist
	touch $@

# Catanatron's Gymnasium package pins a Gymnasium older than PettingZoo allows. It runs on ours, so its pin is skipped.
$(PEERS)/.peers: pyproject.toml constraints.txt benchmarks/peers.txt
	$(PYTHON) -m venv $(PEERS)
	$(PEERS)/bin/$(INSTALL) --editable .
	-grep -v '^#' benchmarks/peers.txt | xargs -n 1 $(PEERS)/bin/$(INSTALL)
	-$(PEERS)/bin/$(INSTALL) --no-deps catanatron-gym==4.0.0
	touch $@

include libraries.mk
