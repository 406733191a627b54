# Tests with outside libraries. Their pins clash with ours and with each other's, so they have two environments.
LIBRARIES := .venv-libraries
RLLIB := .venv-rllib

# Ray asks cloud metadata addresses as it starts, whatever its flags say, so it gets a network of loopback alone.
LOOPBACK_ONLY := unshare -rn sh -c 'ip link set lo up && exec "$$0" "$$@"'

.PHONY: test-libraries test-cluster

test-libraries: $(LIBRARIES)/.installed $(RLLIB)/.installed
	$(LIBRARIES)/bin/pytest tests/libraries --ignore tests/libraries/test_rllib.py
	$(LOOPBACK_ONLY) $(RLLIB)/bin/pytest tests/libraries/test_rllib.py

test-cluster: $(LIBRARIES)/.installed
	$(LOOPBACK_ONLY) $(LIBRARIES)/bin/pytest tests/cluster

$(LIBRARIES)/.installed: EXTRAS := train,ray,torchrl,tianshou,openspiel,supersuit,video
$(RLLIB)/.installed: EXTRAS := rllib

.venv-%/.installed: pyproject.toml tests/libraries/constraints-%.txt
	@echo "Installing into $(@D) ..."
	$(PYTHON) -m venv $(@D)
	@$(@D)/bin/python scripts/install_cpu_torch.py $(word 2,$^) '$(TORCH_INDEX)'
	$(@D)/bin/pip install --quiet --no-compile --constraint $(word 2,$^) --editable '.[$(EXTRAS)]' pytest
	touch $@
