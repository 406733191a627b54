"""The rules of a fight, compiled. Start reading at `flow.step`."""
