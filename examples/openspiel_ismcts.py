"""OpenSpiel: information-set search against three random players. Needs the extra `openspiel`."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from race import RULES

import forgod_env.adapters.openspiel  # noqa: F401 - It registers the game.

GAMES = 12

chance = np.random.RandomState(0)
game = pyspiel.load_game("forgod", {"players": 4, "rules": RULES, "seed": 0})
rollouts = mcts.RandomRolloutEvaluator(random_state=chance)
bot = ismcts.ISMCTSBot(game, rollouts, uct_c=0.5, max_simulations=200, random_state=chance)
# The bot's own sampler has no seed.
bot.set_resampler(lambda state, player: state.resample_from_infostate(player, chance.random_sample))

wins = 0
for number in range(GAMES):
    state, seat = game.new_initial_state(), number % 4
    while not state.is_terminal():
        state.apply_action(bot.step(state) if state.current_player() == seat else chance.choice(state.legal_actions()))
    wins += state.returns()[seat] > 0
print(f"ISMCTS won {wins} of {GAMES} games")
