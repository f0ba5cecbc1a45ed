PYTHON ?= python3
CONDA ?= micromamba
NEWEST_PYTHON ?= 3.14
BIN := .venv/bin
CODE := src tests benchmarks slim docs/site

.PHONY: run test lint newest bench portfolio docs

# Pass a study and overrides as: make run CONFIG="study=prager2022 model=rf"
run: .venv/ready
	$(BIN)/snakemake --cores all $(if $(CONFIG),--config $(CONFIG))

# The files run in order, so that the slow ones do not come last and leave a core idle.
test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

# A smoke study on the newest versions that pyproject.toml allows, which the pins of the other targets hide.
# Python and torch come from conda-forge, whose torch needs no CUDA.
newest:
	rm -rf .newest
	$(CONDA) create --yes --quiet --prefix "$(CURDIR)/.newest" --override-channels --channel conda-forge \
		python=$(NEWEST_PYTHON) pytorch-cpu uv
	echo torch | .newest/bin/uv pip install --quiet --python .newest --upgrade --excludes - .
	.newest/bin/python -I tests/newest/smoke.py

# Every feature beside its peer: the tables of docs/speed.md. Choose rows as: make bench TASKS="noise front"
bench: .venv/ready
	$(BIN)/python benchmarks/speed $(TASKS)

# Trains the policy that `minimize` ships with. Its ablation is benchmarks/minimize/results/shipped/report.html.
portfolio: .venv/ready
	cd benchmarks/minimize && ../../$(BIN)/optscape run study=shipped $(CONFIG)
	cp benchmarks/minimize/results/shipped/portfolio.json src/optscape/solve/selection/shipped.json

# The manual as a site, in site/. A broken link or docstring is an error. `.venv/bin/mkdocs serve` adds search.
docs: .venv/ready
	$(BIN)/mkdocs build

lint: .venv/ready
	$(BIN)/ruff check $(CODE)
	$(BIN)/ruff format --check $(CODE)
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/lint-imports
	$(BIN)/mypy

.venv/ready: pyproject.toml envs/main.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --constraint envs/main.txt --editable '.[dev,docs]'
	touch $@
