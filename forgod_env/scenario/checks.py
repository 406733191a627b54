"""How a position is refused."""

from forgod_env.engine.geometry import tile_numbers
from forgod_env.names import Terrain
from forgod_env.ruleset import Layout


class ImpossibleError(Exception):
    """A position that no game can be in. The message starts with the key at fault."""


def require(condition: object, key: str, message: str) -> None:
    if not condition:
        raise ImpossibleError(f"{key}: {message}")


def require_seat(seat: int, players: int, key: str) -> None:
    require(seat < players, key, f"there is no seat {seat} among {players} heroes")


def tile_at(layout: Layout, spot: tuple[int, int], key: str, *, or_wild: bool = False) -> int:
    """The number of a walkable tile or, with `or_wild`, also of a mountain or lake."""
    terrain = layout.terrain.get(spot, Terrain.VOID)
    require(terrain != Terrain.VOID, key, f"{list(spot)} is not on the board")
    require(terrain >= (Terrain.MOUNTAIN if or_wild else Terrain.PLAIN), key, f"{list(spot)} is a {terrain.word}")
    return tile_numbers(layout)[spot]
