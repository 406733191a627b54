"""Games that describe the reference's economy. They prove nothing."""

import numpy as np

from forgod_core.validation import Model
from forgod_cult.audit.measuring import tally
from forgod_cult.names import LEDGER_NAMES, Account, Phase, Quantity
from forgod_cult.replay import Replay
from forgod_cult.tables import Played


class Flow(Model):
    """The mean amounts a day, by the ledger's accounts."""

    income: dict[str, float]
    spending: dict[str, float]


class Day(Model):
    """The cult at the end of a day."""

    #: The share of the day that the leader was away.
    away: float
    bosses: int
    defeats: int
    followers: int
    stock: dict[str, int]


def flows(played: Played) -> dict[str, Flow]:
    """By resource, with faith and followers."""
    days = played.states["day"].sum()

    def daily(name: str, column: int) -> dict[str, float]:
        totals = tally(played, name)[:, :, column].sum(axis=0).tolist()
        return {account: total / days for account, total in zip(Account.words(), totals, strict=True) if total}

    return {
        name: Flow(income=daily("income", column), spending=daily("spending", column))
        for column, name in enumerate(LEDGER_NAMES)
        if name != "hygiene"
    }


def diary(replay: Replay) -> list[Day]:
    length, days = replay.ruleset.file.clock.ticks_a_day, list[Day]()
    away, was_away = list[bool](), False
    for game in replay.steps():
        state = game.state
        away += [was_away] * (int(state.tick) - len(away))
        was_away = game.phase >= Phase.DOORS
        while len(days) < min(state.day - (not game.is_over), replay.ruleset.file.clock.days):
            ticks = away[len(days) * length :][:length]
            days.append(
                Day(
                    away=float(np.mean(ticks or [was_away])),
                    bosses=int(state.bosses_slain),
                    defeats=int(state.tally.defeats),
                    followers=int(state.cult.population),
                    stock=dict(zip(Quantity.words(), state.cult.stock.tolist(), strict=False)),
                )
            )
    return days
