# PYTHON makes .venv. BASELINE is the C solver that `make bench` measures against.
PYTHON ?= python3
BASELINE ?=

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
IFPRINT := $(BIN)/python -m generator
EXTENSIONS := py c java rs js go sh lua html
PICTURED := --moves 1,5,9,2,8,7

.PHONY: generate play check test bench lock

# Writes every tracked file into the folder $(1).
define write_all
(for suffix in $(EXTENSIONS); do \
  $(IFPRINT) generate -o $(1)/tic_tac_toe.$$suffix || exit; \
done && \
$(IFPRINT) generate --computer x -o $(1)/tic_tac_toe_x.py && \
$(IFPRINT) tree $(PICTURED) --full -o $(1)/tree_full.svg && \
$(IFPRINT) tree $(PICTURED) -o $(1)/tree_collapsed.svg)
endef

generate: .venv/run
	@mkdir -p generated
	@$(call write_all,generated)

play:
	@$(PYTHON) generated/tic_tac_toe.py

check: .venv/run
	$(IFPRINT) check
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && \
	$(call write_all,"$$fresh") 2>"$$fresh/.log" || { cat "$$fresh/.log"; exit 1; }; \
	status=0; \
	for file in "$$fresh"/*; do \
	  tracked=generated/$${file##*/}; \
	  diff -u "$$tracked" "$$file" || { echo "$$tracked is stale: run make generate"; status=1; }; \
	done; \
	$(BIN)/black --quiet --check --diff "$$fresh"/*.py || status=1; \
	[ $$status = 0 ] && echo "generated/ is up to date, and black changes nothing in it."

test: .venv/dev check
	$(BIN)/ruff check .
	$(BIN)/black --quiet --check --diff generator tests docs
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

bench: .venv/run
	$(BIN)/python -m tests.benchmarks $(if $(BASELINE),--baseline "$(BASELINE)")

# Needs uv. The locks hold for every Python from 3.10 on.
lock:
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate pyproject.toml -o .locks/run.txt
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate -c .locks/run.txt --group dev -o .locks/dev.txt
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate -c .locks/run.txt --group judges -o .locks/judges.txt

.venv/run: pyproject.toml .locks/run.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 10) or sys.exit("ifprint needs Python 3.10 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -r .locks/run.txt -e .
	@$(BIN)/python -m compileall -q generator
	@touch $@

.venv/dev: .venv/run .locks/dev.txt .locks/judges.txt
	$(INSTALL) -r .locks/dev.txt
	$(INSTALL) --only-binary open-spiel,playwright,scipy -r .locks/judges.txt || \
	  { [ -z "$$CI" ] && echo "No OpenSpiel or Playwright here; their tests will skip."; }
	@touch $@
