PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench

demo: .venv/.test
	mkdir -p demo
	$(BIN)/chalkproof solve chalkproof/starters/lecture.yaml \
		-o demo/lecture.html -o demo/lecture.pdf -o demo/lecture.tex

test: .venv/.test
	$(BIN)/pytest -q -n auto

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python benchmarks/commands.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each extra in pyproject.toml.
.venv/.test .venv/.lint: .venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
