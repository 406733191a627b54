"""What each game shows. Each function gives a value for each game."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from forgod_cult import slots
from forgod_cult.audit.economy import having
from forgod_cult.names import FOLLOWERS_COLUMN, LEDGER_NAMES, Account
from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import Item
from forgod_cult.tables import Played

Values = NDArray[np.float64]


def tally(played: Played, name: str) -> NDArray[Any]:
    return np.asarray(played.states["tally"][name])


def value(played: Played) -> Values:
    return played.values


def uses(played: Played, *items: Item) -> Values:
    return np.asarray(tally(played, "uses")[:, [item.number for item in items]].sum(axis=1), float)


def works(played: Played) -> Values:
    """The buildings and techs by `intent.homebody_day`."""
    day = played.table.ruleset.file.intent.homebody_day
    return np.asarray(tally(played, "daily_works")[:, :day].sum(axis=1), float)


def absence(played: Played) -> Values:
    """The days of the mean crusade."""
    days = tally(played, "ticks_away") / played.table.ruleset.file.clock.ticks_a_day
    return np.asarray(days / tally(played, "crusades").clip(min=1))


def best_income(played: Played, resource: str) -> Values:
    """The income a day over the best run of `intent.farm_days`."""
    daily, days = tally(played, "daily_income"), played.table.ruleset.file.intent.farm_days
    runs = sliding_window_view(daily[:, :, LEDGER_NAMES.index(resource)], days, axis=1)
    return np.asarray(runs.mean(axis=2, dtype=float).max(axis=1))


def unspent(played: Played, resource: str) -> tuple[Values, NDArray[np.bool_]]:
    """The share of the income that is never spent, and the games that have any. A lost haul is no income."""
    income, spending = (tally(played, name)[:, :, LEDGER_NAMES.index(resource)] for name in ("income", "spending"))
    earned, spent = (each.sum(axis=1) - spending[:, Account.DEFEAT] for each in (income, spending))
    return (1 - spent / earned.clip(min=1)).clip(0, 1), earned > 0


def cycles(played: Played) -> Values:
    """The sacrifices or the resurrections, whichever are fewer."""
    killed = tally(played, "spending")[:, [Account.DEEDS, Account.RITUALS], FOLLOWERS_COLUMN].sum(axis=1)
    return np.asarray(np.minimum(killed, uses(played, *having(played.table.ruleset, "revive"))))


def job_share(job: Item, played: Played) -> Values:
    work = tally(played, "work")
    return np.asarray(work[:, job.number - slots.JOB] / work.sum(axis=1).clip(min=1))


def mean_faith(played: Played) -> Values:
    return np.asarray(tally(played, "faith") / tally(played, "dawns").clip(min=1))


def encounters(ruleset: Ruleset) -> list[Item]:
    rooms = [room for room in ruleset.catalogue.of("rooms") if room.entry.enemies and room.entry.weight]
    return [*rooms, *ruleset.catalogue.of("bosses")]


def harm(played: Played, encounter: Item) -> Values:
    """The HP that the encounter took each time, or 0 if it was never met."""
    return np.asarray(tally(played, "harm")[:, encounter.number - slots.BOSS] / uses(played, encounter).clip(min=1))
