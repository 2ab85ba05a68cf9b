# PYTHON makes .venv. BOARD is for `make mancala`; ONLY and WORDS are for `make bench`.
PYTHON ?= python3
BOARD ?= 6,4

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
IFPRINT := $(BIN)/python -m generator
EXTENSIONS := py c java rs js go sh lua html
PICTURED := --moves 1,5,9,2,8,7
JOKE := --game chess --computer none --horizon 2 --print rows
PROBLEM := --game chess:kbK5/pp6/1P6/8/8/8/8/R7_w_-_- --mate-in 2

.PHONY: generate play check lint test slow giants connect4 mancala pig bench lock

# Writes every tracked file into the folder $(1).
define write_all
(for suffix in $(EXTENSIONS); do \
  $(IFPRINT) generate -o $(1)/tic_tac_toe.$$suffix || exit; \
done && \
$(IFPRINT) generate --computer x -o $(1)/tic_tac_toe_x.py && \
$(IFPRINT) generate --beatable 0.5,0.2,0 -o $(1)/tic_tac_toe_levels.html && \
$(IFPRINT) generate --coach --beatable 0.3 -o $(1)/tic_tac_toe_coach.html && \
$(IFPRINT) generate $(JOKE) -o $(1)/chess_in_ifs.py && \
$(IFPRINT) generate $(PROBLEM) -o $(1)/mate_in_two.py && \
$(IFPRINT) generate $(PROBLEM) -o $(1)/mate_in_two.html && \
$(IFPRINT) tree $(PICTURED) --full -o $(1)/tree_full.svg && \
$(IFPRINT) tree $(PICTURED) -o $(1)/tree_collapsed.svg && \
$(IFPRINT) generate --game mastermind:4,4 -o $(1)/mastermind.html && \
$(IFPRINT) generate --game docs/examples/risky_pig.py --coach -o $(1)/pig.html && \
$(IFPRINT) generate --game docs/examples/kuhn.py -o $(1)/kuhn.html)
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
	$(BIN)/black --quiet --check --diff "$$fresh"/tic*.py || status=1; \
	$(BIN)/black --quiet --check --diff --line-length 400 "$$fresh"/mate*.py "$$fresh"/chess*.py || status=1; \
	[ $$status = 0 ] && echo "generated/ is up to date, and black changes nothing in it."

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/black --quiet --check --diff generator tests docs
	$(BIN)/mypy

# The tests start hundreds of processes, and each would compile its modules and templates.
test slow giants: export PYTHONDONTWRITEBYTECODE =

test: .venv/dev
	@$(MAKE) --no-print-directory --jobs 2 check lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

slow: .venv/dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal -m "slow and not giant"

giants: .venv/dev
	$(BIN)/pytest -m giant

# The whole of Connect Four: built, proved and timed. bitbully is under the AGPL.
connect4: .venv/dev
	$(IFPRINT) generate --game connect4 --computer x -o connect4.pyz
	$(IFPRINT) verify connect4.pyz
	$(BIN)/python -m tests.benchmarks --archive connect4.pyz

# Mancala as the shops sell it: proved, written and verified.
mancala: .venv/run
	$(IFPRINT) generate --game docs/examples/shop_mancala.py:$(BOARD) --computer south \
	  --strategy proof --layout shared --max-states 1e9 -o mancala.pyz
	$(IFPRINT) verify mancala.pyz

# The whole of Pig to 100: solved, written and verified.
pig: .venv/run
	$(IFPRINT) generate --game pig -o pig.pyz
	$(IFPRINT) verify pig.pyz

bench: .venv/dev
	$(BIN)/python -m tests.benchmarks $(ONLY)

# Needs uv. The locks hold for every Python from 3.10 on.
lock:
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate --extra fast-chess pyproject.toml -o .locks/run.txt
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate -c .locks/run.txt --group dev -o .locks/dev.txt
	uv pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate -c .locks/run.txt --group judges -o .locks/judges.txt

# Installs each of the packages $(1) that has a wheel here: the version in the lock $(2)
# if it can, and else any. Of the tracked files only the last few need one: numpy or highspy.
define install_wheels
for name in $(1); do \
  $(INSTALL) --only-binary :all: -c $(2) $$name 2>/dev/null || \
  $(INSTALL) --only-binary :all: $$name 2>/dev/null || \
  echo "There is no wheel of $$name for this Python; going on without it."; \
done
endef

# black and MarkupSafe need no compiler where they have no compiled wheel.
.venv/run: pyproject.toml .locks/run.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 10) or sys.exit("ifprint needs Python 3.10 or later: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -c .locks/run.txt black chess cloudpickle jinja2 platformdirs pyyaml pyzstd tabulate tqdm
	$(INSTALL) --no-deps -e .
	@$(call install_wheels,numpy highspy psutil regex cozy-chess-py,.locks/run.txt)
	@$(BIN)/python -m compileall -q generator
	@PYTHONDONTWRITEBYTECODE= $(IFPRINT) generate -o - >/dev/null 2>&1 # compiles the template
	@touch $@

.venv/dev: .venv/run .locks/dev.txt .locks/judges.txt
	$(INSTALL) -r .locks/dev.txt
	@$(call install_wheels,bitbully open-spiel playwright selenium,.locks/judges.txt)
	@touch $@
