"""Training a party: one network for every seat, which imitates the bots and then goes on with PPO."""
