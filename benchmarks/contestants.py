"""The loops that speed.py times. Each plays random legal moves, and has an observation and a mask made at every step.

A contestant is a generator: it sets itself up, then yields how many decisions it has made since it last yielded.
Run as a script, this times one of them and prints the figures as JSON.
"""

import json
import os
import random
import resource
import statistics
import sys
import time

STRIDE = 500  # Decisions between two looks at the clock, in the loops of one game.
WARM_UP, WINDOW, WINDOWS = 2.0, 0.6, 5
#: No further window is begun after this many seconds.
PATIENCE = 20
#: A batch's games start together, and early rounds cost more than late ones. So it is timed by a game's mean length.
GAME_LENGTH = 720


def forgod_batch(size):
    from forgod_env import Batch

    Batch(1).step(Batch(1).random_actions())
    yield 0
    batch = Batch(size)
    while True:
        for _ in range(GAME_LENGTH):
            batch.step(batch.random_actions())
        yield size * GAME_LENGTH


def _pgx(name, size):
    """Pgx's own `auto_reset` makes a new game for every step under `vmap`. Restarting from stored ones is quicker."""
    import jax
    import jax.numpy as jnp
    import pgx
    from pgx.experimental import act_randomly

    env = pgx.make(name)

    def step(state, fresh, action, key):
        state = env.step(state, action, key)
        return jax.tree.map(lambda new, old: jnp.where(state.terminated, new, old), fresh, state)

    def advance(state, fresh, key):
        key, choice, chance = jax.random.split(key, 3)
        actions = act_randomly(choice, state.legal_action_mask)
        return jax.vmap(step)(state, fresh, actions, jax.random.split(chance, size)), key

    advance, deal = jax.jit(advance, donate_argnums=0), jax.jit(jax.vmap(env.init))
    key = jax.random.PRNGKey(0)
    state, fresh = deal(jax.random.split(key, size)), deal(jax.random.split(key, size))
    while True:
        state, key = jax.block_until_ready(advance(state, fresh, key))
        yield size


def pgx_backgammon(size):
    return _pgx("backgammon", size)


def pgx_connect_four(size):
    return _pgx("connect_four", size)


def _agent_iter(env):
    rng = random.Random(0)
    env.reset(seed=0)
    while True:
        decisions = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(rng.choice(observation["action_mask"].nonzero()[0]))
                decisions += 1
        env.reset()
        yield decisions


def forgod_aec(_size):
    from forgod_env import forgod_v0

    return _agent_iter(forgod_v0.env())


def pettingzoo_connect_four(_size):
    from pettingzoo.classic import connect_four_v3

    return _agent_iter(connect_four_v3.env())


def _gymnasium(env, legal):
    rng = random.Random(0)
    _, info = env.reset(seed=0)
    while True:
        for _ in range(STRIDE):
            _, _, terminated, truncated, info = env.step(rng.choice(legal(info)))
            if terminated or truncated:
                _, info = env.reset()
        yield STRIDE


def forgod_gymnasium(_size):
    import gymnasium

    env = gymnasium.make("forgod_env:ForGod-v0", players=4, opponents="pilgrim")
    return _gymnasium(env, lambda info: info["action_mask"].nonzero()[0])


def catanatron(_size):
    import gymnasium

    return _gymnasium(gymnasium.make("catanatron_gym:catanatron-v1"), lambda info: info["valid_actions"])


def forgod_game(_size):
    from forgod_env import Game
    from forgod_env.observations import VECTOR

    rng = random.Random(0)
    while True:
        game, decisions = Game(seed=rng.getrandbits(32)), 0
        while not game.over:
            VECTOR(game, game.to_act)
            game.play(rng.choice(game.legal_actions()))
            decisions += 1
        yield decisions


def raid_batch(size):
    from forgod_raid import Batch

    batch = Batch(size)
    while True:
        for _ in range(STRIDE):
            batch.step(batch.random_actions())
        yield size * STRIDE * 4


def raid_bots(_size):
    """It counts fights, each as its share of ten minutes."""
    from forgod_eval.matches import play_match

    while True:
        games = play_match(["expert"] * 4, 128, env="raid", workers=1).games
        yield games.seconds.sum() / 600


def smax(size):
    """Only the allies decide, against SMAX's scripted enemy. Its `step` begins a new game where one ends."""
    import jax
    import jax.numpy as jnp
    from jaxmarl import make
    from jaxmarl.environments.smax import map_name_to_scenario

    env = make("HeuristicEnemySMAX", scenario=map_name_to_scenario("2s3z"))

    def step(state, key):
        key, chance, *choices = jax.random.split(key, 2 + env.num_agents)
        masks = env.get_avail_actions(state)
        actions = {a: jax.random.categorical(k, jnp.log(masks[a])) for a, k in zip(env.agents, choices, strict=True)}
        observations, state, *_ = env.step(chance, state, actions)
        return state, key, observations

    advance, keys = jax.jit(jax.vmap(step)), jax.random.split(jax.random.PRNGKey(0), size)
    _, state = jax.jit(jax.vmap(env.reset))(keys)
    for _ in range(2):  # The first step changes the state's types, so the second compiles again.
        state, keys, _ = advance(state, keys)
    while True:
        state, keys, _ = jax.block_until_ready(advance(state, keys))
        yield size * env.num_agents


def _parallel(env, legal):
    rng = random.Random(0)
    observations, _ = env.reset(seed=0)
    while True:
        decisions = 0
        while env.agents:
            decisions += len(env.agents)
            observations, *_ = env.step({agent: rng.choice(legal(agent, observations[agent])) for agent in env.agents})
        observations, _ = env.reset()
        yield decisions


def raid_parallel(_size):
    from forgod_raid import raid_v0

    return _parallel(raid_v0.parallel_env(), lambda _agent, seen: seen["action_mask"].nonzero()[0])


def knights_archers_zombies(_size):
    from pettingzoo.butterfly import knights_archers_zombies_v11

    env = knights_archers_zombies_v11.parallel_env()
    return _parallel(env, lambda agent, _seen: range(env.action_space(agent).n))


def cult_gymnasium(_size):
    import gymnasium

    return _gymnasium(gymnasium.make("forgod_cult:Cult-v0"), lambda info: info["action_mask"].nonzero()[0])


def cult_vector(size):
    import gymnasium

    envs = gymnasium.make_vec("forgod_cult:Cult-v0", size)
    envs.reset(seed=0)
    while True:
        for _ in range(STRIDE):
            envs.step(envs.random_actions())
        yield size * STRIDE


def crafter(_size):
    """It counts whole episodes, since making a world takes as long as many steps."""
    import crafter

    rng, env = random.Random(0), crafter.Env(seed=0)
    while True:
        env.reset()
        decisions = 1
        while not env.step(rng.randrange(env.action_space.n))[2]:
            decisions += 1
        yield decisions


def craftax_classic(size):
    """Craftax's own auto-reset makes a world for every step under `vmap`. Restarting from stored ones is quicker."""
    import jax
    import jax.numpy as jnp
    from craftax.craftax_env import make_craftax_env_from_name

    env = make_craftax_env_from_name("Craftax-Classic-Symbolic-v1", auto_reset=False)
    params = env.default_params

    def step(state, fresh, key):
        key, choice, chance = jax.random.split(key, 3)
        observation, state, _, done, _ = env.step(chance, state, env.action_space(params).sample(choice), params)
        return *jax.tree.map(lambda new, old: jnp.where(done, new, old), fresh, (observation, state)), key

    advance, keys = jax.jit(jax.vmap(step), donate_argnums=0), jax.random.split(jax.random.PRNGKey(0), size)
    fresh = jax.jit(jax.vmap(lambda key: env.reset(key, params)))(keys)
    _, state, keys = advance(jax.tree.map(jnp.copy, fresh[1]), fresh, keys)  # This changes the state's types.
    while True:
        _, state, keys = jax.block_until_ready(advance(state, fresh, keys))
        yield size


def openspiel_backgammon(_size):
    import pyspiel

    rng, rules = random.Random(0), pyspiel.load_game("backgammon")
    while True:
        state, decisions = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, chances)[0])
            else:
                state.observation_tensor()
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        yield decisions


def forgod_simulate(_size):
    """What `forgod simulate random --players 4 --workers 1` does. It makes no observations."""
    from forgod_agents import find_table
    from forgod_eval.matches import play_match

    for seed in range(sys.maxsize):
        yield play_match(find_table(["random"], 4), 256, seed=seed, workers=1).summary()["decisions"]


def _rate(loop, seconds):
    start, decisions = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        decisions += next(loop)
    return decisions / elapsed


def _peak_bytes():
    return 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def measure(name, size, cores):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])  # Before any library counts the cores.
    loop = globals()[name](size)
    next(loop)
    before = _peak_bytes()
    deadline = time.perf_counter() + PATIENCE
    warm_up = _rate(loop, WARM_UP)
    rates = [_rate(loop, WINDOW) for _ in range(WINDOWS) if time.perf_counter() < deadline]
    return {"rate": statistics.median(rates or [warm_up]), "bytes_a_game": (_peak_bytes() - before) / size}


if __name__ == "__main__":
    try:
        print(json.dumps(measure(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))))
    except ModuleNotFoundError as error:
        print(json.dumps({"missing": error.name}))
