"""The columns of For God's CSV files."""

import numpy as np

from forgod_env.engine.events import Event
from forgod_env.limits import MAX_CARD_KINDS
from forgod_env.names import HeroClass, Side, Skill
from forgod_eval.audit.export import Columns
from forgod_plugin.played import Played

_COUNTED = {
    "holy_hits": Event.HIT_HOLY,
    "corrupt_hits": Event.HIT_CORRUPT,
    "kills": Event.KILL,
    "deaths": Event.DEATH,
    "trainings": Event.TRAIN,
    "trades": Event.TRADE,
    "looted": Event.LOOT,
}
_FIRST = {
    "first_holy_hit": Event.HIT_HOLY,
    "first_corrupt": Event.TURN_CORRUPT,
    "first_sword": Event.TAKE_SWORD,
    "first_card": Event.CARD,
}


def game_columns(played: Played) -> Columns:
    """The columns of a table that has a row for each game."""
    return {
        "game": np.array(played.numbers),
        "seed": played.seeds,
        "rounds": played.rounds,
        "ending": np.array([*Side.words(), "unfinished"])[played.endings],
    }


def hero_columns(played: Played) -> Columns:
    """The columns of a table that has a row for each hero of each game."""
    cards, monsters = played.table.ruleset.cards, played.table.ruleset.monsters
    hands = played.tally("dealt").reshape(-1, MAX_CARD_KINDS)
    columns = {
        **{name: column.repeat(played.players) for name, column in game_columns(played).items()},
        "seat": played.seats,
        "agent": np.array([played.names(row) for row in range(len(played))]),
        "class": np.array(HeroClass.words())[played.hero("hero_class")],
        "dealt": np.array([" ".join(np.repeat(cards.words(MAX_CARD_KINDS), hand)) for hand in hands]),
        "win_share": played.shares,
        **{name: played.hero(name) for name in ("faith", "demon", "corruption")},
        **{name: played.count(event) for name, event in _COUNTED.items()},
        **{name: played.tally("first_round", event) for name, event in _FIRST.items()},
        **{f"essence_{monster.word}": played.chronicle("essence", monster) for monster in monsters.kinds},
        **{f"skill_{skill.word}": played.tally("skills", skill) for skill in Skill},
        **{f"card_{card.word}": played.tally("cards", card) for card in cards.kinds},
    }
    return {name: column.ravel() for name, column in columns.items()}
