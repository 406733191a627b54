"""The rules, compiled. `flow.step` plays one decision."""
