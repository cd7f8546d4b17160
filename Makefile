BIN := .venv/bin
ZIP ?= build/lambda.zip
CHOICES = $(if $(PRIVACY_URL),--privacy-url "$(PRIVACY_URL)") \
	$(if $(ENDPOINT),--endpoint "$(ENDPOINT)") \
	$(if $(CERTIFICATE),--certificate "$(CERTIFICATE)")

.PHONY: speaker play table serve test lint wordings models zip package deploy

speaker: .venv/.voice
	@$(BIN)/chain-game speaker

play: .venv/.play
	@echo "To play by voice instead, run: make speaker"
	@$(BIN)/chain-game play

# Where her own voice cannot be installed, the table says why and uses the browser's.
table:
	@$(MAKE) -s .venv/.voice || $(MAKE) -s .venv/.play
	@$(BIN)/chain-game table

serve: .venv/.play
	@$(BIN)/chain-game serve

# The few tests that play sound in real time run by themselves.
test: .venv/.test
	$(BIN)/pytest -n auto -m "not room"
	$(BIN)/pytest -m room

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wordings: .venv/.wordings
	$(BIN)/python -m tools.wordings.build

models: .venv/.play
	$(BIN)/python -m tools.deploy.build_models

zip: .venv/.play
	$(BIN)/python -m tools.deploy.build_lambda --out "$(ZIP)"

package: .venv/.play
	$(BIN)/python -m tools.deploy.build_skill_package $(CHOICES)

deploy: .venv/.play
	$(BIN)/python -m tools.deploy.deploy $(CHOICES)

.venv/.python:
	@sh tools/make_venv.sh $(if $(PYTHON),"$(PYTHON)")
	@touch $@

.venv/.play: pyproject.toml | .venv/.python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.voice .venv/.test .venv/.lint .venv/.wordings: .venv/.%: pyproject.toml | .venv/.python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
