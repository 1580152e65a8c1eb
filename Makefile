PYTHON ?= python3
PORT ?= 5005
BIN := .venv/bin
INSTALLED := .venv/installed
EXTRAS := .venv/extras-installed
# uv is quicker. pip is for machines where only pip knows the way to a package index.
EDITABLE = install --quiet --constraint constraints.txt --editable '.[$(WITH)]'
INSTALL = $(BIN)/uv pip $(EDITABLE) --python $(BIN)/python || $(BIN)/python -m pip $(EDITABLE)
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest -q
WORKERS ?= 2
SIDE_BY_SIDE := --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder
# Many Python images set this. Each process that a test starts would then compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test lint test-rasa test-services test-wheel bench docs lock

install: $(INSTALLED)

$(INSTALLED): WITH := dev
$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Gastgraph needs Python 3.11 to 3.14. Try: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv
	$(INSTALL)
	touch $@

$(EXTRAS): WITH := dask,postgres,voice
$(EXTRAS): $(INSTALLED)
	$(INSTALL)
	touch $@

demo: install
	$(BIN)/gastgraph demo --port $(PORT)

test: install
	@$(MAKE) --no-print-directory --jobs 2 lint run-pytest

run-pytest: install
	$(PYTEST) $(SIDE_BY_SIDE)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-rasa: install
	scripts/install-rasa.sh
	$(PYTEST) -m rasa

test-services: debian-packages $(EXTRAS)
	scripts/opensearch.sh install
	$(PYTEST) $(SIDE_BY_SIDE) -m services

debian-packages:
	@scripts/debian-packages.sh check

test-wheel: install
	$(PYTEST) -m wheel

# One at a time: make bench BENCH=voice ARGS='--questions 10'
BENCH ?= answers voice load mapping verification duplicates enrichment engines store cluster
BENCH_DEMO := .bench_cache/demo
voice_NEEDS := --demo $(BENCH_DEMO)
store_NEEDS := $(BENCH_DEMO)
bench: $(addprefix bench-,$(BENCH))
ifneq ($(filter bench%,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

bench-%: $(EXTRAS)
	$(BIN)/python benchmarks/$*.py $($*_NEEDS) $(ARGS)

bench-voice bench-store: built-demo
built-demo: install
	$(BIN)/python -c 'import pathlib, tests.support.demo as demo; demo.build_demo(pathlib.Path("$(BENCH_DEMO)"))'

docs: install
	$(BIN)/python -m scripts.references

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate --no-header \
		--output-file constraints.txt pyproject.toml
	sed -i "s/ ; python_full_version < '3.15'$$//" constraints.txt
