PYTHON ?= python3
BIN := .venv/bin
KERNELS := $(patsubst %.pyi,%.py,$(shell find src -name '*.pyi')) $(shell find src -name '*.pxd')

.PHONY: build demo test test-browser lint clean

# Byte code is written here because start-up time counts, and some shells tell Python not to write it.
build: .venv/compiled
	@$(BIN)/python -m compileall -q src

.venv/installed: pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/compiled

.venv/compiled: setup.py $(KERNELS) | .venv/installed
	test $@ -nt setup.py -a -z "$$(find $(KERNELS) -newer $@)" || $(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

demo: build
	$(BIN)/letterlock solve "SEND + MORE = MONEY"
	$(BIN)/letterlock fill examples/daily.txt

test: build
	$(BIN)/pytest -q

# Needs chromium on PATH.
test-browser: build
	$(BIN)/pytest -q -m browser

lint: build
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

clean:
	rm -rf .venv build
	find src -name '*.so' -delete
