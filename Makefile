PYTHON ?= python3
BIN := .venv/bin
# The game runs without the simulator, whose numba has no build for some machines.
INSTALL_SIM := $(BIN)/pip install --quiet --only-binary numba,llvmlite --editable '.[sim]' \
	2>/dev/null || echo "numba could not be installed: all but the simulator will work." >&2

# Without saved bytecode, every run of the tests would compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test quick lint

play: .venv/.play
	@$(BIN)/blackjack-tui $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

quick: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow" $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
		"Python 3.11 or newer is needed. Name one like this: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Even an editable install copies the two root modules.
.venv/.play: pyproject.toml card.py deck.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(INSTALL_SIM)
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/.dev: pyproject.toml card.py deck.py | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@$(INSTALL_SIM)
	@touch $@ .venv/.play
