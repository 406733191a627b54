"""What some games were like: how long they lasted, where they were played, and where their resources went."""

from collections.abc import Callable, Sequence

import numpy as np

from forgod_env.engine.geometry import tile_numbers
from forgod_env.names import Side
from forgod_plugin.audit.document import Flow, GameStatistics, TileCounts
from forgod_plugin.audit.games.flows import RESOURCES, Amounts
from forgod_plugin.played import Played


def game_statistics(units: Sequence[Played]) -> GameStatistics:
    rounds, endings = np.concatenate([(played.rounds, played.endings) for played in units], axis=1)
    length = units[0].table.ruleset.max_rounds + 1
    return GameStatistics(
        games=len(rounds),
        endings={side.word: np.bincount(rounds[endings == side], minlength=length)[1:].tolist() for side in Side},
        unfinished=sum(int((~played.finished).sum()) for played in units),
        board=_board(units),
        flows=_flows(units),
    )


def _board(units: Sequence[Played]) -> tuple[TileCounts, ...]:
    layout, monsters = units[0].table.ruleset.board.layout, units[0].table.ruleset.monsters
    names = {spot: monsters[monster].word for monster, spot in layout.lairs.items()}
    names |= {spot: hero_class.word for hero_class, spots in layout.villages.items() for spot in spots}
    counts = (np.sum([played.chronicles[name].sum(axis=0) for played in units], axis=0) for name in ("turns", "deaths"))
    turns, deaths = (count / max(1, count.sum()) for count in counts)
    return tuple(
        TileCounts(
            q=q,
            r=r,
            terrain=layout.terrain[q, r].word,
            name=names.get((q, r)),
            turns=round(float(turns[tile]), 6),
            deaths=round(float(deaths[tile]), 6),
        )
        for (q, r), tile in tile_numbers(layout).items()
    )


def _flows(units: Sequence[Played]) -> tuple[Flow, ...]:
    heroes = sum(len(played) * played.players for played in units)

    def means(amounts: Callable[[Played], Amounts]) -> dict[str, float]:
        parts = [amounts(played) for played in units]
        totals = {name: sum(int(part[name].sum()) for part in parts) for name in parts[0]}
        return {name: total / heroes for name, total in totals.items() if total}

    return tuple(
        Flow(
            resource=name,
            sources=means(resource.gained),
            sinks=means(resource.spent),
            idle=sum(int(resource.held(played).sum()) for played in units) / heroes,
        )
        for name, resource in RESOURCES.items()
    )
