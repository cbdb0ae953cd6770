PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint generated

# Real scenarios through a small local model and grader, with no key.
demo: .venv/local
	$(BIN)/pytest evals -m convergence --model=local --grader=local --grader-check=off --limit=1 --report-only

test: .venv/test
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest -n 3

lint: .venv/lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The files in docs/ that are generated from the code.
generated: .venv/test
	$(BIN)/instrumental schema > docs/report.schema.json
	$(BIN)/python -m tests.support.options_page

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# mypy reads the types of torch, transformers and mcp.
.venv/lint: .venv/local .venv/test
# Where a CPU build of this release is on offer, pip takes it and saves several GB.
.venv/local: PINS := torch==2.13.0

.venv/test .venv/lint .venv/local: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet $(PINS) --editable ".[$(@F)]"
	touch $@
