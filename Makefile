# Each target first makes .venv and installs what it needs.
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
# The version in .python-version, where it is installed and runs.
WANTED := python$(shell cat .python-version)
PYTHON ?= $(shell $(WANTED) -c "" 2>/dev/null && echo $(WANTED) || echo python3)
BIN := .venv/bin
endif
# Where infomap has no wheel, pip compiles it. Without OpenMP, Apple's own tools can.
export OPENMP ?= 0

.PHONY: book preview test test-site lint audit data bench lab pdf handouts clean

book: .venv/requirements.txt
	$(BIN)/hubs-and-bridges build .

preview: .venv/requirements.txt
	$(BIN)/hubs-and-bridges preview .

# There is a process for each core already.
test test-site: export OPENBLAS_NUM_THREADS = 1

test: .venv/requirements-dev.txt
	$(BIN)/pytest -n auto --dist loadfile

# The built book in Chromium, JupyterLab, and the package in a clean environment.
test-site: .venv/requirements-dev.txt
	$(BIN)/pytest -n auto --dist loadgroup -m site

lint: .venv/requirements-dev.txt
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --exclude '*.md' .
	copy=$$(mktemp -d) && trap 'rm -r "$$copy"' EXIT && cp -r chapters "$$copy" \
	  && (cd "$$copy" && grep -rl --include '*.md' --exclude-dir '.ipynb*' '{code-cell}' chapters \
	    | xargs "$(CURDIR)/$(BIN)/jupytext" --quiet --to ipynb) \
	  && $(BIN)/ruff check --config pyproject.toml --ignore B018 "$$copy"
	$(BIN)/mypy

# Every claim's control must overturn it. For the audit's other tasks, set TASK.
TASK ?= controls
audit: .venv/requirements.txt
	$(BIN)/python -m audit $(TASK) $(CHAPTERS)

# With HUBS_SOURCES set to a folder of the source files, nothing is downloaded.
data: .venv/requirements.txt
	$(BIN)/python -m hubs_and_bridges.studies $(PARTS) $(if $(HUBS_SOURCES),--sources "$(HUBS_SOURCES)")

bench: .venv/requirements-bench.txt
	$(BIN)/python -m benchmarks $(SUITE)

lab: .venv/requirements-lab.txt
	$(BIN)/hubs-and-bridges lab . $(LAB_OPTIONS)

pdf: .venv/requirements.txt
	$(BIN)/hubs-and-bridges build --pdf .

handouts: .venv/requirements.txt
	$(BIN)/hubs-and-bridges handouts .

clean: .venv/requirements.txt
	$(BIN)/hubs-and-bridges clean .
	rm -f _build/figures/*.png

# The copy in .venv records which requirements have been installed.
.venv/%.txt: %.txt requirements.txt pyproject.toml
	test -d $(BIN) || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	cp $< $@
