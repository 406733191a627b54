"""Training makes a better player. The warm start and PPO are tested apart, so that neither can hide the other."""

from forgod_agents import find_agent
from forgod_env.engine.events import Event
from forgod_env.shaping import Bonus
from forgod_eval.matches import play_match
from forgod_train import Budget, Settings, train


def against_random(settings, out, steps):
    policy, random = train(settings, out, Budget(steps=steps)).policy, find_agent("random")
    return play_match([policy, random, random, random], 128, settings.ruleset, tally=True, workers=1).games


def test_the_warm_start_learns_to_beat_random_players(tmp_path):
    settings = Settings(games=64, rollout=64, imitation_steps=10**6)
    assert against_random(settings, tmp_path, 80_000).shares[:, 0].mean() > 0.5


def test_self_play_ppo_alone_learns_what_pays(tmp_path):
    """Essence takes a journey of several turns to a lair, and then an attack."""
    essence = Bonus(event=Event.HIT_MONSTER, per="amount", weight=0.05)
    sizes = {"games": 64, "rollout": 64}
    settings = Settings(ruleset={"max_rounds": 10}, shaping=[essence], imitation_steps=0, opponents=(), **sizes)
    gained = against_random(settings, tmp_path, 50_000).tallies["amounts"][..., Event.HIT_MONSTER]
    assert gained[:, 0].mean() > 4 * gained[:, 1:].mean()
