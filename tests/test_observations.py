"""Every observation holds all that its seat may know, and nothing else."""

import copy
import pickle
import re
import subprocess
import sys
from functools import cache
from itertools import groupby
from pathlib import Path

import numba
import numpy as np
import pytest

from forgod_agents.arena import Arena
from forgod_agents.loop.tables import OUTSIDE
from forgod_core.compiling.compiler import compiled
from forgod_env import BadInputError, Batch, Game, forgod_v0, limits
from forgod_env.engine.heroes import stat
from forgod_env.engine.state import GameState, Question
from forgod_env.names import Card, Monster, Shape, Skill, Stat
from forgod_env.observations import COLUMNS, ENCODERS, ENTITIES, FULL_STATE, GRID, PLANES, ROWS, VECTOR, make_encoder
from forgod_env.ruleset import load_ruleset
from forgod_env.scenario import load_scenario, snapshot

PAGE = (Path(__file__).parents[1] / "docs" / "observations.md").read_text(encoding="utf-8")
PLAYERS = range(limits.MIN_PLAYERS, limits.MAX_PLAYERS + 1)
each_count = pytest.mark.parametrize("players", PLAYERS)


def every_byte(view, rules, seat):
    return np.frombuffer(view.tobytes(), np.uint8)


def dexterity(view, rules, seat):
    return [stat(view.heroes[seat], Stat.DEX) / 32, view.round_number / rules.max_rounds]


@compiled
def compiled_dexterity(view, rules, seat):
    return np.array([[stat(view.heroes[seat], Stat.DEX) / 32], [view.round_number / rules.max_rounds]])


@compiled
def compiled_hand(view, rules, seat):
    return view.heroes[(seat + 1) % view.players].cards[: 3 if view.round_number == 1 else 2]


SPY = make_encoder(every_byte, GameState.dtype.itemsize, low=0, high=255)
USERS = [make_encoder(dexterity, 2, ["dex", "round"], low=0), make_encoder(compiled_dexterity, (2, 1))]


def each(*encoders):
    return pytest.mark.parametrize("encoder", encoders, ids=lambda encoder: encoder.name.split(":")[-1])


# Positions


def staged(players):
    """The last turn of a round, by the Harpy's lair. p0 and p1 are neighbours, and only p2 knows the sword's place."""
    heroes = [
        {"class": "warrior", "at": [6, -2], "cards": ["first_strike", "circle_offering"]},
        {"class": "rogue", "at": [7, -2], "cards": ["betrayal", "prayer"], "traps": [[4, -1], [5, -1]]},
        {"class": "mage", "at": [6, -1], "cards": ["draw_sword"], "corruption": 2, "corruption_on": "int"},
        {"class": "rogue", "at": [7, -1], "cards": ["temptation", "angels_protection"]},
        {"class": "mage", "at": [0, -8], "cards": ["circle_tribute"], "clone": [1, -8]},
        {"class": "warrior", "at": [0, 0], "cards": ["square_offering"]},
    ]
    heroes[2]["knows_sword"] = True
    kit = {"hp": 9, "essence": 9, "offerings": dict.fromkeys(Shape.words(), 2), "dice": {"str": [4, 3], "int": [3, 2]}}
    return {
        "round": 5,
        "order": [*range(1, players), 0],
        "turn": 0,
        "movement": 7,
        "heroes": [copy.deepcopy(kit) | hero for hero in heroes[:players]],
        "monsters": {"harpy": {"hp": 3}, "troll": {"hp": 0}, "golem": {"hp": 0}, "hydra": {"hp": 0}},
        "sword": [5, 0],
        "deck": ["gods_victory", "growth"],
    }


def load(data):
    return load_scenario(data).start()


def edited(data, changes):
    """A copy with new values at dotted keys."""
    data = copy.deepcopy(data)
    for key, value in changes.items():
        *path, last = (int(part) if part.isdigit() else part for part in key.split("."))
        holder = data
        for part in path:
            holder = holder[part]
        holder[last] = value
    return data


def random_play(game, seed, moves, every):
    """Every so many positions, the first of each prompt, and the end."""
    rng, asked = np.random.default_rng(seed), set()
    for move in range(moves):
        if move % every == 0 or game.over or game.state.prompt.question not in asked:
            asked.add(game.state.prompt.question)
            yield game.copy()
        if game.over:
            return
        game.play(rng.choice(game.legal_actions()))


@cache
def scenario_positions():
    """Of all that the rules' scenarios pass through, two for each mix of prompt, phase and rare pieces."""
    kept = {}
    for path in sorted((Path(__file__).parent / "scenarios").rglob("*.yaml")):
        if "rules:" in path.read_text(encoding="utf-8"):
            continue  # Each ruleset has its ways to work out.
        scenario = load_scenario(path)
        game = scenario.position()
        for move in [None, *scenario.file.play]:
            if move is not None:
                game.play(move)
            state = game.state
            pieces = (state.turn.deeds, state.sword.public, *(state.heroes[key] for key in ("corpse", "clone")))
            mix = (state.prompt.question, state.phase, state.ending, *map(np.any, pieces))
            kept.setdefault(mix, []).append(game.copy())
    return [game for games in kept.values() for game in (games[0], games[-1])]


@cache
def positions(players):
    return [
        *random_play(Game(players, seed=players, classes="pick"), 0, 300, every=60),
        *(game for seed in range(3) for game in random_play(load(staged(players)), seed, 60, every=15)),
        *(game for game in scenario_positions() if game.players == players),
    ]


def test_the_positions_reach_the_rare_parts_of_the_game():
    games = [game for players in PLAYERS for game in positions(players)]
    asked = {Question(game.state.prompt.question) for game in games}
    assert asked == set(Question) - {Question.DISCARD}
    assert {game.ending for game in games} == {None, "angel", "demon"}
    assert any(game.state.sword.holder >= 0 and not game.over for game in games)
    assert any(game.state.turn.deeds.any() for game in games)


# Shapes, bounds and names


def assert_bounded(encoder, game):
    for seat in range(game.players):
        seen = encoder(game, seat)
        assert (seen.shape, seen.dtype) == (encoder.shape, np.float32)
        assert encoder.low <= seen.min() <= seen.max() <= encoder.high


@each_count
@each(*ENCODERS.values(), FULL_STATE)
def test_an_observation_has_one_shape_and_stays_in_bounds(encoder, players):
    for game in positions(players):
        assert_bounded(encoder, game)


def hexagon(radius, tiles):
    span = range(-radius, radius + 1)
    return "\n".join(" ".join(tiles.get((q, r), ".") for q in span if q + r in span) for r in span)


def extreme(radius):
    """Every figure at its limit, with things in the map's corners, and a mage's village that no way leads from."""
    tiles = {(0, 0): "T", (radius, 0): "C", (1, 0): "W", (0, 1): "R", (-radius, 0): "M", (0, -radius): "7"}
    tiles |= {(1 - radius, 0): "^", (1 - radius, -1): "~", (-radius, 1): "x"}
    most, stock = limits.MAX_FIGURE, limits.MAX_STOCK
    rules = {
        "max_rounds": limits.MAX_ROUNDS,
        "board": {"map": hexagon(radius, tiles)},
        "terrain": {"plain": {"cost": most}},
        "turn": {"movement_dice": limits.MAX_MOVEMENT_DICE, "attacks": most, "skills": most, "trade_offers": most},
        "classes": {"rogue": {"max_hp": {12: limits.MAX_HP}}},
        "skills": {"trap": {"limit": limits.MAX_TRAPS, "cooldown": most}},
        "monsters": {"balrog": {"hp": limits.MAX_HP}},
        "corruption": {"max_die": limits.MAX_CORRUPTION_DIE},
        "cards": {"prayer": {"copies": limits.MAX_CARDS - 34}},
    }
    rich = {
        "class": "rogue",
        "at": [0, radius],
        "dice": {word: [6, 6] for word in Stat.words()},
        "essence": stock,
        "faith": stock,
        "offerings": dict.fromkeys(Shape.words(), stock),
        "corruption": limits.MAX_CORRUPTION_DIE,
        "corruption_on": "dex",
        "knows_sword": True,
        "hits": {1: stock},
        "cooldowns": {"trap": most},
        "traps": [[radius, -radius], [-radius, radius], [radius, 0], [1, 0], [0, 1], [0, radius]],
    }
    heroes = [rich, {"class": "mage", "demon": stock, "cards": ["prayer"] * 40}, {"class": "warrior", "hp": 0}]
    return {"rules": rules, "heroes": heroes, "movement": 999, "sword": [-radius, radius]}


@pytest.mark.parametrize("radius", [2, limits.MAX_RADIUS])
@each(*ENCODERS.values(), FULL_STATE)
def test_no_ruleset_map_or_stock_breaks_the_shape_or_bounds(encoder, radius):
    for round_number in (1, limits.MAX_ROUNDS):
        for game in random_play(load(extreme(radius) | {"round": round_number}), 0, 100, every=10):
            assert_bounded(encoder, game)


@each(*ENCODERS.values(), FULL_STATE, *USERS)
def test_each_entry_has_a_name_of_its_own(encoder):
    names = list(encoder.names)
    assert len(set(names)) == len(encoder.names) == np.prod(encoder.shape)
    assert [encoder.names[index] for index in (0, 1, -1)] == [names[0], names[1], names[-1]]
    assert list(encoder.names[1::997]) == names[1::997]


# Nothing hidden


def is_demon(word):
    return Card.of(word) >= Card.CIRCLE_TRIBUTE


def other_hands(data, seat):
    """Swap each card in another's hand for a card from the deck, of its side but not of its kind."""
    deck = data["deck"]
    for other, hero in enumerate(data["heroes"]):
        for index, held in enumerate(hero["cards"] if other != seat else []):
            places = [place for place, card in enumerate(deck) if card != held and is_demon(card) == is_demon(held)]
            if places and not (other == data["turn"] and held in data["deeds"]):
                hero["cards"][index], deck[places[0]] = deck[places[0]], held


def deck_order(data, seat):
    data["deck"].reverse()


def hidden_sword(data, seat):
    if data["sword"] and not data["sword_public"] and not data["heroes"][seat]["knows_sword"]:
        data["sword"] = [3, 0] if data["sword"] != [3, 0] else [4, 0]


def others_deeds(data, seat):
    if data["phase"] == "turn" and data["turn"] != seat:
        held = {"first_strike", "betrayal", "temptation"} & set(data["heroes"][data["turn"]]["cards"])
        data["deeds"] = [] if data["deeds"] else sorted(held)


def another_seed(data, seat):
    data["seed"] ^= 12345


def fixed_rolls(data, seat):
    data["rolls"] = [] if data["rolls"] else [6, 1, 4]


SECRETS = [others_deeds, other_hands, deck_order, hidden_sword]
LUCK = [another_seed, fixed_rolls]


def with_other(changes, game, seat):
    data = snapshot(game)
    for change in changes:
        change(data, seat)
    return load(data)


def assert_look_alike(game, seat, twin, twins_seat, encoders):
    assert np.array_equal(game.mask(seat), twin.mask(twins_seat))
    for encoder in encoders:
        differing = np.flatnonzero(encoder(game, seat) != encoder(twin, twins_seat))
        assert not [encoder.names[index] for index in differing], f"{encoder.name} of p{seat} in {game}"


@each_count
def test_a_game_that_the_seat_imagines_looks_the_same_to_it(players):
    for number, game in enumerate(positions(players)):
        for seat in range(players):
            twin = game.imagine(seat, number)
            assert snapshot(twin) != snapshot(game)
            assert_look_alike(game, seat, twin, seat, [*ENCODERS.values(), SPY])


@each_count
def test_editing_all_that_a_seat_cannot_know_changes_nothing_for_it(players):
    for game in positions(players):
        # A snapshot leaves out stale bytes, such as those of the last prompt, which the spy would notice.
        reloaded = load(snapshot(game))
        for seat in range(players):
            twin = with_other(SECRETS + LUCK, game, seat)
            assert_look_alike(game, seat, twin, seat, ENCODERS.values())
            assert_look_alike(reloaded, seat, twin, seat, [SPY])


@each_count
@pytest.mark.parametrize("secret", SECRETS + LUCK)
def test_state_shows_each_secret_but_the_dice_and_an_observation_shows_none(secret, players):
    game = load(staged(players))
    twin = with_other([secret], game, 1)
    assert snapshot(twin) != snapshot(game)
    assert_look_alike(game, 1, twin, 1, [*ENCODERS.values(), SPY])
    env, states = forgod_v0.env(players=players), []
    for position in (game, twin):
        env.reset(options={"scenario": snapshot(position)})
        states.append(env.state())
    assert np.array_equal(*states) == (secret in LUCK)


@each(*ENCODERS.values(), SPY)
@pytest.mark.parametrize(("secret", "knower"), [(other_hands, 2), (hidden_sword, 2), (others_deeds, 0)])
def test_a_secret_shows_to_the_seat_that_knows_it(encoder, secret, knower):
    game = load(staged(4))
    assert not np.array_equal(encoder(game, knower), encoder(with_other([secret], game, 1), knower))


# All that is public


def hero_facts(hero, seat, players):
    others = [other for other in range(players) if other != seat]
    skills = {"warrior": Skill.words()[:5], "rogue": Skill.words()[5:10], "mage": Skill.words()[10:]}[hero["class"]]
    yield from ({"at": spot} for spot in ([3, -2], [4, -2], [4, -1]))
    yield from ({key: hero[key] + 1} for key in ("hp", "essence", "faith", "demon"))
    yield from ({f"offerings.{shape}": 3} for shape in Shape.words())
    yield from ({f"dice.{word}": pair} for word in Stat.words() for pair in ([2, 1], [2, 2], [3, 1]))
    yield from ({"cards": [*hero["cards"], card]} for card in ("slay_balrog", "village_raid"))
    yield from ({f"hits.{other}": count} for other in others for count in (1, 2))
    yield from ({"traded": [other]} for other in others if other > seat)
    yield from ({f"cooldowns.{skill}": rounds} for skill in skills for rounds in (1, 2))
    yield from ({"corruption": die, "corruption_on": word} for die in (3, 4) for word in Stat.words())
    yield {"corruption": 3, "corruption_on": "str", "must_assign": True}
    yield from ({key: not hero[key]} for key in ("knows_sword", "readied", "bound"))
    if hero["class"] == "warrior":
        yield from ({"iron_stance": True}, {"class": "rogue"}, {"class": "mage"})
    if hero["class"] == "rogue":
        yield {"stealthed": True}
        yield from ({"traps": traps} for traps in ([[1, -2]], [[1, -2], [2, -2]], [[2, -2], [1, -2]]))
    if hero["class"] == "mage":
        yield from ({"clone": spot} for spot in ([1, -2], [2, -2]))
    if seat != 0:
        yield {"movement_left": 1}
        dead = {"hp": 0, "at": None, "traps": [], "clone": None}
        yield from (dead | {"corpse": spot, "revives": when} for spot in ([1, -2], [2, -2]) for when in (6, 7))
    if seat != 0 and not hero["corruption"]:
        yield {"may_turn_corrupt": True}


def table_facts(data):
    order = data["order"]
    yield from ({"round": 6}, {"movement": 8}, {"used.acted": True})
    yield from ({f"used.{key}": count} for key in ("attacks", "skills", "spent", "offers") for count in (1, 2))
    yield from ({"order": [order[1], order[0], *order[2:]]}, {"turn": 1})
    yield from ({f"monsters.{monster}.hp": hp} for monster in Monster.words() for hp in (1, 2))
    yield from ({"meteor_barred_round": 5}, {"golem_immune_round": 5}, {"sword": "p2"})
    yield from ({"sword": spot, "sword_public": True} for spot in ([5, 0], [4, 0]))
    yield from ({pile: [card]} for pile in ("discards", "completed") for card in ("slay_balrog", "village_raid"))
    yield {"discards": ["slay_balrog"] * 2}
    yield {"phase": "over"}
    for ending in ("angel", "demon"):
        yield from ({"phase": "over", "ending": ending, "winners": winners} for winners in ([0], [1], [0, 1]))

    yield from ({"prompt": {"question": word, "hero": hero}} for word in ("land", "terms") for hero in (1, 2))
    for terms in ("give circle for square", "give square for circle", "give circle for triangle"):
        yield {"prompt": {"question": "trade", "hero": 1, "terms": terms}}
    for card in ("circle_offering", "square_offering", "square_tribute"):
        yield from ({"prompt": {"question": "give_more", "card": card, "given": given}} for given in (1, 2))
    yield from ({"prompt": {"question": word}} for word in ("prayer", "turn_corrupt"))

    loot = {"monster": "troll", "offerings": {"circle": 1, "square": 2}, "killer_picks": 1}
    for change in ({}, {"monster": "golem"}, {"offerings": {"circle": 2, "square": 2}}, {"killer_picks": 2}):
        yield {"loot": loot | change}
    yield from ({"loot": loot | {"waiting": queue}} for queue in (["golem"], ["golem", "hydra"], ["hydra", "golem"]))
    harpy = loot | {"monster": "harpy", "killer_picks": 0}
    yield from ({"monsters.harpy.hp": 0, "loot": harpy | {"place": place}} for place in (1, 2))


@cache
def public_changes(players):
    """A position, and changes to it that each make another."""
    data = snapshot(load(staged(players)))
    del data["to_act"], data["prompt"], data["deck"]  # These follow from the rest.
    changes = [{}, *table_facts(data)]
    for seat, hero in enumerate(data["heroes"]):
        for fact in hero_facts(hero, seat, players):
            changes.append({f"heroes.{seat}.{key}": value for key, value in fact.items()})
    return changes, [load(edited(data, change)) for change in changes]


@each_count
@each(VECTOR, ENTITIES, GRID, FULL_STATE)
def test_positions_that_differ_in_a_public_fact_look_different_to_every_seat(encoder, players):
    for seat in range(players):
        seen = {}
        for change, game in zip(*public_changes(players), strict=True):
            assert seen.setdefault(hash(encoder(game, seat).tobytes()), change) is change, f"to p{seat}"


def test_the_public_changes_touch_every_key_of_a_snapshot():
    changes, (game, *_) = public_changes(6)
    data, paths = snapshot(game), [key.split(".") for change in changes for key in change]
    hidden, implied = {"seed", "rolls", "deck", "deeds"}, {"format", "rules", "to_act", "legal"}
    assert {path[0] for path in paths} == data.keys() - hidden - implied
    # Only `features` shows bans.
    assert {path[2] for path in paths if path[0] == "heroes"} == data["heroes"][0].keys() - {"bans"}
    # No rule reads the count of trainings: it only keys the next roll.
    assert {path[1] for path in paths if path[0] == "used"} == data["used"].keys() - {"trainings"}


# Seen from the seat


def rotated(data, places):
    """The same position, with everyone that many seats on."""
    heroes = data["heroes"]

    def moved(seat):
        return None if seat is None else (seat + places) % len(heroes)

    data["heroes"] = heroes[-places:] + heroes[:-places]
    for hero in heroes:
        hero["traded"] = [moved(seat) for seat in hero["traded"]]
        hero["hits"] = {moved(seat): count for seat, count in hero["hits"].items()}
    data |= {key: [moved(seat) for seat in data[key]] for key in ("order", "winners")}
    data |= {key: moved(data[key]) for key in ("turn", "to_act")}
    if isinstance(data["sword"], str):
        data["sword"] = f"p{moved(int(data['sword'][1]))}"
    if data["prompt"]:
        data["prompt"]["hero"] = moved(data["prompt"].get("hero"))
    return data


@each_count
def test_moving_everyone_round_the_table_changes_nothing_for_a_hero(players):
    for number, game in enumerate(positions(players)):
        if game.round > 0:  # Classes are picked from seat 0 on.
            places = 1 + number % (players - 1)
            twin = load(rotated(snapshot(game), places))
            for seat in range(players):
                assert_look_alike(game, seat, twin, (seat + places) % players, ENCODERS.values())


# What the rows and planes hold


def place_in_entities(name):
    """The row and column of an entry of `vector`."""
    block, *rest = name.split(".")
    if block == "heroes":
        return f"hero_{rest[0]}", ".".join(["hero", *rest[1:]])
    if block == "monsters":
        return Monster(int(rest[0])).word, ".".join(["monster", *rest[1:]])
    if block == "cards":
        return ("table", "deck_size") if rest == ["deck_size"] else (Card(int(rest[1])).word, f"card.{rest[0]}")
    return "table", name


@each_count
def test_entities_and_grid_carry_every_entry_of_the_vector(players):
    rows, columns = np.array([(ROWS.index(r), COLUMNS.index(c)) for r, c in map(place_in_entities, VECTOR.names)]).T
    places = np.array([index for index, name in enumerate(VECTOR.names) if name.endswith(".present")])
    leads = [index for index, name in enumerate(VECTOR.names) if name.startswith("turn.lead")]
    for game in positions(players):
        vector = VECTOR(game, 1)
        present = places[vector[places] == 1]
        signed, shifted = [*leads, *(present + 1), *(present + 2)], vector.copy()
        shifted[signed] = (vector[signed] + 1) / 2
        assert np.array_equal(ENTITIES(game, 1)[rows, columns], shifted)
        flat = GRID(game, 1)[PLANES.index("vector_0") :].ravel()
        assert np.array_equal(flat, np.pad(vector, (0, len(flat) - len(vector))))


def test_a_row_says_what_it_is_and_one_that_stands_for_nothing_is_zero():
    rows = dict(zip(ROWS, ENTITIES(load(extreme(12)), 0), strict=True))
    absent = {"hero_3", "hero_4", "hero_5", *Monster.words()} - {"balrog"}
    assert {name for name, row in rows.items() if not row.any()} == absent
    assert {name for name, row in rows.items() if not row[COLUMNS.index("present")]} == absent
    labels = [index for index, name in enumerate(COLUMNS) if name.startswith(("kind", "number", "lair"))]
    expected = {
        "table": {"kind.0": 1, "number.0": 1},
        "hero_2": {"kind.1": 1, "number.2": 1},
        "balrog": {"kind.2": 1, "number.6": 1, "lair.present": 1, "lair.q": 0.5},
        "draw_sword": {"kind.3": 1, "number.18": 1},
    }
    for name, ones in expected.items():
        assert {COLUMNS[index]: rows[name][index] for index in labels if rows[name][index]} == ones


def painted(game, seat):
    """For each plane, its values that are not 0, by (q, r)."""
    return {
        name: {(q - 12, r - 12): plane[r, q] for r, q in np.argwhere(plane).tolist()}
        for name, plane in zip(PLANES, GRID(game, seat), strict=True)
    }


def test_the_grid_shows_pieces_on_their_tiles():
    game = load(edited(staged(6), {"heroes.3.hp": 0, "heroes.3.at": None, "heroes.3.corpse": [2, -2]}))
    rogue, mage = painted(game, 1), painted(game, 2)
    heroes = [{(7, -2): 1}, {(6, -1): 1}, {}, {(0, -8): 1}, {(0, 0): 1}, {(6, -2): 1}]
    assert [rogue[f"hero_{places}"] for places in range(6)] == heroes
    assert (rogue["trap"], mage["trap"]) == ({(4, -1): 1, (5, -1): 1}, {(4, -1): -1, (5, -1): -1})
    assert (rogue["sword"], mage["sword"]) == ({}, {(5, 0): 1})
    assert (rogue["clone"], rogue["corpse"], rogue["corrupt"]) == ({(1, -8): -1}, {(2, -2): -1}, {(6, -1): 1})
    on_mage = [rogue[plane][6, -1] for plane in ("hp", "str", "dex", "int")]
    assert on_mage == pytest.approx([9 / 39, 7 / 12, 2 / 7, 7 / 12])
    assert rogue["home"].keys() == {(-1, 1), (0, 1), (-1, 2)}
    assert [rogue["nearness"][spot] for spot in ((7, -2), (7, -1), (5, -1))] == pytest.approx([1, 12 / 15, 12 / 18])
    assert rogue["monster_hp"][7, -3] == pytest.approx(3 / 33)
    assert [rogue["numbered"][spot] for spot in ((7, -4), (6, -2), (7, -2))] == pytest.approx([1, 1 / 2, 1 / 3])
    assert (-6, 8) not in rogue["monster_hp"]
    assert (-6, 7) not in rogue["numbered"]


@pytest.mark.parametrize("scenario", [staged(3), extreme(2), extreme(12)], ids=["default", "small", "large"])
def test_the_grid_shows_the_map(scenario):
    game = load(scenario)
    planes = painted(game, 0)
    tiles = {(spot, kind.word) for spot, kind in game.ruleset.board.layout.terrain.items() if kind.word != "void"}
    assert {(spot, name) for name in PLANES[: PLANES.index("home")] for spot in planes[name]} == tiles


# In the environments


@each(*ENCODERS.values(), *USERS)
def test_the_environment_batch_and_arena_give_the_encoders_observation(encoder):
    choice = encoder.name if encoder.name in ENCODERS else encoder
    env = forgod_v0.env(players=5, observation=choice)
    env.reset(seed=3)
    env = pickle.loads(pickle.dumps(env))
    assert env.encoder == encoder
    for seat, agent in enumerate(env.agents):
        assert env.observation_space(agent).contains(env.observe(agent))
        assert np.array_equal(env.observe(agent)["observation"], encoder(Game(5, seed=3), seat))

    batch, rng = Batch(4, players=5, observation=choice), np.random.default_rng(0)
    for _ in range(30):
        batch.step((batch.masks * rng.random(batch.masks.shape)).argmax(axis=1))
    assert np.array_equal(batch.observations, [encoder(batch.game(i), batch.to_act[i]) for i in range(4)])
    assert batch.final_observations().shape == (0, 5, *encoder.shape)

    arena, chosen = Arena(3, 5, load_ruleset()), np.array([2, 0])
    arena.deal(chosen, np.array([7, 8], np.uint64), np.full((2, 5), OUTSIDE))
    games = [Game(5, seed=seed) for seed in (7, 8)]
    assert np.array_equal(arena.observe(chosen, encoder)[0], [encoder(game, game.to_act) for game in games])


@pytest.mark.parametrize(("given", "hint"), [("gird", "grid"), (dexterity, "make_encoder"), ([], "one of vector")])
def test_an_unknown_observation_is_refused_with_a_hint(given, hint):
    with pytest.raises(BadInputError, match=hint):
        Batch(1, observation=given)


# Users' encoders


@each(*USERS)
def test_a_users_encoder_gives_what_its_function_returns(encoder):
    game = load(edited(staged(3), {"heroes.1.dice.dex": [5, 3]}))
    before = snapshot(game)
    assert encoder(game, 1).ravel() == pytest.approx([8 / 32, 5 / 60])
    assert snapshot(game) == before


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="Nothing is compiled")
def test_a_compiled_encoder_needs_no_python_for_each_game():
    def python_calls(encoder, size):
        batch, calls = Batch(size, observation=encoder), []
        batch.step(batch.masks.argmax(axis=1))  # The first step loads the compiled code.
        actions = batch.masks.argmax(axis=1)
        sys.setprofile(lambda frame, event, _: calls.append(event))
        try:
            batch.step(actions)
        finally:
            sys.setprofile(None)
        return len(calls)

    plain, fast = USERS
    assert python_calls(fast, 50) == python_calls(fast, 2)
    assert python_calls(plain, 50) > python_calls(plain, 2)


def test_a_compiled_encoder_sees_no_other_hand_and_has_each_shape_checked():
    encoder = make_encoder(compiled_hand, 3)
    game = load(staged(3) | {"round": 1})
    assert game.state.heroes[1].cards[Card.PRAYER] == 1
    assert not encoder(game, 0).any()
    with pytest.raises(BadInputError, match=r"compiled_hand returned the shape \(2,\), but its encoder has \(3,\)"):
        encoder(load(staged(3)), 0)


def test_a_compiled_encoder_that_returns_nothing_or_overruns_an_array_is_stopped():
    with pytest.raises(BadInputError, match=r"must .*return .*numbers"):
        make_encoder(compiled(lambda view, rules, seat: None), 1)(Game(), 0)
    with pytest.raises(IndexError):
        make_encoder(compiled(lambda view, rules, seat: [view.monster_hp[seat + 9]]), 1)(Game(), 0)


@pytest.mark.parametrize(
    ("returned", "message"),
    [
        ([0, 0, 0], r"the shape \(3,\), but its encoder has \(2,\)"),
        ([[0, 0]], r"the shape \(1, 2\)"),
        (0.5, r"the shape \(\)"),
        (None, "must return numbers"),
        (["a", "b"], "must return numbers"),
        ([0, [0, 0]], "must return numbers"),
        ([0, 1.5], "1.5 as entry 1, not from -1.0 to 1.0"),
        ([np.nan, 0], "nan as entry 0"),
    ],
)
def test_a_wrong_result_is_refused(returned, message):
    with pytest.raises(BadInputError, match=message):
        Batch(2, observation=make_encoder(lambda view, rules, seat: returned, 2))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"see": "vector"}, "see must be a function"),
        ({"shape": 0}, "shape must be a whole number"),
        ({"shape": (2, 1.5)}, "shape must be a whole number"),
        ({"shape": ()}, "at least one axis"),
        ({"names": ["a"]}, "needs 2 names"),
        ({"names": "ab"}, "list of strings"),
        ({"names": ["a", "a"]}, "'a' is repeated"),
        ({"low": 1}, "low the smaller"),
    ],
)
def test_a_wrong_description_is_refused(arguments, message):
    with pytest.raises(BadInputError, match=message):
        make_encoder(**{"see": dexterity, "shape": 2} | arguments)


# The page


def table(heading):
    """The cells of each row of the first table under a heading."""
    lines = re.search(r"(?:^\|.*\n)+", PAGE.split(f"# {heading}\n")[1], re.MULTILINE)[0].splitlines()
    return [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in lines[2:]]


def spans(names, group):
    """A row's first two cells for each run of names in one group."""
    rows = []
    for key, run in groupby(enumerate(names), lambda entry: group(entry[1])):
        first, *rest = (index for index, _ in run)
        rows.append([f"{first}-{rest[-1]}" if rest else str(first), key])
    return rows


def field_of(name):
    """Without indices, or the parts of a place."""
    return re.sub(r"\.(\d.*|present|q|r)$", "", name)


def block(prefix):
    return [name.removeprefix(prefix) for name in VECTOR.names if name.startswith(prefix)]


LAYOUTS = {
    "`vector`": spans(VECTOR.names, field_of),
    "A monster's block": spans(block("monsters.0."), field_of),
    "A hero's block": spans(block("heroes.0."), field_of),
    "`state()`": spans(FULL_STATE.names, lambda name: "seen" if name.startswith("seen.") else field_of(name)),
    "Columns": spans(COLUMNS, lambda name: name if name.startswith("card.") else name.split(".")[0]),
    "`grid`": spans(PLANES, lambda name: re.sub(r"_\d$", "_N", name)),
}


@pytest.mark.parametrize("heading", LAYOUTS)
def test_the_page_lists_every_entry_at_its_index(heading):
    assert [row[:2] for row in table(heading)] == LAYOUTS[heading]


def test_the_page_gives_the_shapes_and_rows():
    shapes = {name: str(encoder.shape) for name, encoder in {**ENCODERS, "state()": FULL_STATE}.items()}
    assert {row[0]: row[1] for row in table("Observations")} == shapes
    runs = [[int(index) for index in row[0].split("-")] for row in table("Rows")]
    assert [index for run in runs for index in range(run[0], run[-1] + 1)] == list(range(len(ROWS)))
    assert [re.findall(r"\w+", row[1]) for row in table("Rows")] == [list(ROWS[run[0] : run[-1] + 1]) for run in runs]


@pytest.mark.parametrize(
    ("heading", "prefix"), [("`vector`", ""), ("A monster's block", "monsters.0."), ("A hero's block", "heroes.1.")]
)
def test_the_entries_are_scaled_as_the_page_says(heading, prefix):
    games = [*positions(3), *public_changes(4)[1]]
    seen = np.array([VECTOR(game, 0) for game in games], float)
    fields = np.array([field_of(name.removeprefix(prefix)) if name.startswith(prefix) else "" for name in VECTOR.names])
    for _, name, _, scale in table(heading):
        values = np.unique(seen[:, fields == name])
        word, _, figure = scale.partition(" ")
        if word in ("flag", "one-hot"):
            assert set(values) <= {0, 1}, name
        elif word in ("soft", "over", "place"):
            values = values[abs(values) < 0.99]  # Beyond that, float32 blurs the amount.
            amounts = values * int(figure or 12) / (1 - abs(values) if word == "soft" else 1)
            assert amounts == pytest.approx(amounts.round(), abs=0.01), name
        else:
            assert scale in ("below", "as given"), name


def test_the_pages_examples_run_from_a_command_line_with_no_file():
    code = "\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
    assert "@compiled" in code
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
