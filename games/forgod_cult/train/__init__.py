"""Training a player, which imitates the steward and then goes on with PPO."""
