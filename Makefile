# Each target creates the environment it needs. Choose the interpreter with PYTHON=python3.15.
PYTHON ?= python3
PIN = uv pip compile --quiet --universal --python-version 3.15 --no-header --no-annotate --no-emit-package catscout

MAKEFLAGS += --jobs=3  # the parts of `make test` run side by side

.PHONY: demo sandbox test test-script test-python lint-python pins

# Train on the bundled sample wiki and show the suggestions and the report.
demo: .venv/ready
	.venv/bin/catscout demo

# Run the bot against a local MediaWiki holding the sample, or the dump in DUMP=FILE.
sandbox: .venv/ready
	.venv/bin/python -m testwiki.sandbox $(if $(DUMP),--dump "$(DUMP)")

test: test-script lint-python test-python

test-script: node_modules/ready
	npm run --silent lint
	npm test --silent

lint-python: .venv/ready-dev
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache --no-logo

test-python: .venv/ready-dev
	.venv/bin/pytest -n 2

# Rewrite the pins from pyproject.toml. Needs uv.
pins:
	$(PIN) pyproject.toml --output-file requirements.txt
	$(PIN) pyproject.toml --output-file requirements-dev.txt --all-extras --group dev --constraints requirements.txt
	echo "-e ." >> requirements.txt

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 15) else "catscout needs Python 3.15 or later: make PYTHON=python3.15")'
	$(PYTHON) -m venv .venv

.venv/ready: requirements.txt pyproject.toml | .venv/bin/pip
	.venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements.txt
	touch $@

.venv/ready-dev: requirements-dev.txt .venv/ready
	.venv/bin/pip install --quiet --disable-pip-version-check --requirement requirements-dev.txt
	touch $@

# Only the review script's tests and lint need Node.js.
node_modules/ready: package.json package-lock.json
	@command -v npm >/dev/null || { echo "make test needs Node.js 26 or later, with npm" >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@
