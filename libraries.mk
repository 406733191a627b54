# Tests with outside libraries. Their pins clash with ours and with each other's, so they have two environments.
LIBRARIES := .venv-libraries
RLLIB := .venv-rllib

.PHONY: test-libraries

# Ray asks cloud metadata addresses as it starts, whatever its flags say, so it gets a network of loopback alone.
test-libraries: $(LIBRARIES)/.installed $(RLLIB)/.installed
	$(LIBRARIES)/bin/pytest tests/libraries --ignore tests/libraries/test_rllib.py
	unshare -rn sh -c 'ip link set lo up && $(RLLIB)/bin/pytest tests/libraries/test_rllib.py'

$(LIBRARIES)/.installed: EXTRAS := train,torchrl,tianshou,openspiel,video
$(RLLIB)/.installed: EXTRAS := rllib

.venv-%/.installed: pyproject.toml tests/libraries/constraints-%.txt
	@echo "Installing into $(@D) ..."
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-compile --constraint $(word 2,$^) --editable '.[$(EXTRAS)]' pytest
	touch $@
