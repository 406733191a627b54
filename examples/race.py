"""The short variant that the examples learn, and how they are scored on it."""

from pathlib import Path

import gymnasium

RULES = str(Path(__file__).with_name("race.yaml"))


def win_share(policy, games=200, seed=10**6):
    """The share of games that `policy(observation, mask)` wins against three random players. Random play wins 6%."""
    env = gymnasium.make("forgod_env:ForGod-v0", players=4, opponents="random", rules=RULES)
    wins = 0.0
    for game in range(games):
        observation, info = env.reset(seed=seed + game)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, _, terminated, truncated, info = env.step(policy(observation, info["action_mask"]))
        if info["illegal_move"]:
            raise ValueError(f"the policy made an illegal move in the game of seed {seed + game}")
        if info["seat"] in (winners := env.game.winners):
            wins += 1 / len(winners)
    return wins / games
