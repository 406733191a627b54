"""The items, passives and upgrades of `loot.yaml`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from forgod_core.files import read_yaml
from forgod_core.validation import validate
from forgod_raid.gear import Gear


class Piece(NamedTuple):
    name: str
    gear: Gear
    price: int = 0


class Loot(NamedTuple):
    items: tuple[Piece, ...]
    passives: tuple[Piece, ...]
    upgrades: tuple[Piece, ...]


@cache
def loot() -> Loot:
    data = read_yaml(path := Path(__file__).with_name("loot.yaml"))

    def piece(name: str, price: int = 0, **bonuses: float) -> Piece:
        return Piece(name, validate(Gear, bonuses, f"{path}: {name}"), price)

    return Loot(*(tuple(piece(name, **keys) for name, keys in data[group].items()) for group in Loot._fields))
