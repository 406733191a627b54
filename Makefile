# Each target sets up what it needs in a virtual environment of its own making.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
TRAIN := $(VENV)/.train
DEV := $(VENV)/.dev
BROWSER_TESTS := $(VENV)/.browser
PEERS := .venv-peers
INSTALL := pip install --quiet --constraint constraints.txt

.PHONY: demo test test-browser test-installs lint golden benchmark

demo: $(TRAIN)
	$(BIN)/forgod audit --minutes 5 --out runs/demo

test: $(DEV)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

# Needs a Chromium on PATH. Playwright only drives it, and downloads no browser.
test-browser: $(BROWSER_TESTS)
	$(BIN)/pytest tests/browser

test-installs: $(DEV)
	$(BIN)/pytest tests/installs

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

golden: $(DEV)
	FORGOD_REWRITE_GOLDEN=1 $(BIN)/pytest tests/test_golden.py

benchmark: $(PEERS)/.peers
	$(PEERS)/bin/python benchmarks/speed.py

$(TRAIN): pyproject.toml constraints.txt
	@echo "Installing into $(VENV) ..."
	$(PYTHON) -m venv $(VENV)
	$(BIN)/$(INSTALL) --editable '.[train]'
	touch $@

$(DEV): $(TRAIN)
	$(BIN)/$(INSTALL) --editable '.[train,dev]'
	touch $@

$(BROWSER_TESTS): $(DEV)
	$(BIN)/$(INSTALL) --editable '.[browser]'
	touch $@

# Catanatron's Gymnasium package pins a Gymnasium older than PettingZoo allows. It runs on ours, so its pin is skipped.
$(PEERS)/.peers: pyproject.toml constraints.txt benchmarks/peers.txt
	$(PYTHON) -m venv $(PEERS)
	$(PEERS)/bin/$(INSTALL) --editable .
	-grep -v '^#' benchmarks/peers.txt | xargs -n 1 $(PEERS)/bin/$(INSTALL)
	-$(PEERS)/bin/$(INSTALL) --no-deps catanatron-gym==4.0.0
	touch $@

include libraries.mk
