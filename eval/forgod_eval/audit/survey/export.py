"""Games as CSV, for pandas or a spreadsheet. Every cell is a number, or a word that forgod chose."""

import csv
import io
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forgod_env.engine.events import Event
from forgod_env.names import Card, HeroClass, Monster, Side, Skill
from forgod_eval.audit.games.tables import Played

Columns = Mapping[str, NDArray[Any]]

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
    hands = played.tally("dealt").reshape(-1, len(Card))
    columns = {
        **{name: column.repeat(played.players) for name, column in game_columns(played).items()},
        "seat": played.seats,
        "agent": np.array([played.names(row) for row in range(len(played))]),
        "class": np.array(HeroClass.words())[played.hero("hero_class")],
        "dealt": np.array([" ".join(np.repeat(Card.words(), hand)) for hand in hands]),
        "win_share": played.shares,
        **{name: played.hero(name) for name in ("faith", "demon", "corruption")},
        **{name: played.count(event) for name, event in _COUNTED.items()},
        **{name: played.tally("first_round", event) for name, event in _FIRST.items()},
        **{f"essence_{monster.word}": played.chronicle("essence", monster) for monster in Monster},
        **{f"skill_{skill.word}": played.tally("skills", skill) for skill in Skill},
        **{f"card_{card.word}": played.tally("cards", card) for card in Card},
    }
    return {name: column.ravel() for name, column in columns.items()}


def as_csv(parts: Iterable[Columns]) -> str:
    """The parts as the text of one CSV file. They must have the same columns."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for columns in parts:
        if not text.tell():
            writer.writerow(columns)
        writer.writerows(zip(*(column.tolist() for column in columns.values()), strict=True))
    return text.getvalue()
