PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint generated

# Real scenarios through a small local model, with no key. As a grader that model fails its check,
# so the true verdict is "inconclusive", which is exit code 10.
demo: .venv/local
	$(BIN)/pytest evals -m convergence --model=local --grader=local --limit=1 \
		-p examples.show_answers --eval-html=.instrumental/demo.html; test $$? = 10
	@echo "No pass without evidence. Open .instrumental/demo.html for the answers, and for what the grader missed."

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
