"""Agents with memory, exploiters and torch modules in a user's own game."""

import numpy as np

from forgod_core.games import find_game, load_agent
from forgod_core.seeds import draw
from forgod_core.workers import Caller
from forgod_eval.matches import play_match
from forgod_generic.policy import GenericPolicy
from forgod_train import torch_module

ENV = "sprint:Sprint"


def test_an_agent_with_memory_has_a_context_for_each_game_and_seat():
    class Counter:
        has_memory, contexts = True, set()

        def decide(self, observations, masks, luck, contexts):
            for context in contexts:
                assert context.is_start == (context not in self.contexts)
                self.contexts.add(context)
                context.memory = (context.memory or 0) + 1
            return draw(masks, luck)

    games = play_match([Counter] * 2, 6, env=ENV, workers=Caller()).games
    assert len({(context.game, context.seat) for context in Counter.contexts}) == 12
    assert sum(context.memory for context in Counter.contexts) == games.decisions.sum()


def test_a_users_agent_is_exploited_and_the_exploiter_is_a_torch_module(forgod, tmp_path):
    (tmp_path / "timid.py").write_text("def play(observations, masks, luck):\n    return masks.argmax(axis=1)\n")
    run = forgod("train", "--env", ENV, "--exploit", "timid:play", "--steps", 1, "--workers", 1, "--out", "run")
    assert run["curve"][0]["score/opponent"] is not None
    policy, info = load_agent("run", ENV), find_game(ENV).load_rules().traits.info
    assert isinstance(policy, GenericPolicy)
    rng = np.random.default_rng(0)
    observations, masks = rng.random((32, info.observations), np.float32), np.ones((32, info.actions), bool)
    luck, seats = rng.random(32), np.arange(32) % info.players
    logits, _ = torch_module(policy, ENV)(observations, masks, seats)
    drawn = draw(logits.softmax(1).detach().numpy(), luck)
    assert drawn.tolist() == policy.decide(observations, masks, luck, seats).tolist()
