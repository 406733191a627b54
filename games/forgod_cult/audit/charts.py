"""Where things go in the diagram of flows, and in the chart of one game. The templates draw them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from forgod_cult.audit.survey import Day, Flow

CRUSADES, HOME, CRUSADER, CULT, LOST, UNSPENT = "crusades", "home", "the crusader", "the cult", "defeats", "never spent"
#: The accounts whose income comes from crusades, and those whose spending serves the crusader.
_AWAY = ("curses", "tarot", "enemies", "bosses", "rooms", "shops", "events", "homecoming")
_POWER = (*_AWAY, "upgrades")
#: In the diagram's units: a resource's height, and the gaps between resources and between ends.
BAND, _GAP, _END_GAP = 26, 14, 30


class Ribbon(NamedTuple):
    end: str
    resource: str
    amount: float
    #: Its middle at the end and at the resource, and its thickness.
    outer: float
    inner: float
    width: float


class Node(NamedTuple):
    name: str
    top: float
    height: float


class Side(NamedTuple):
    ends: list[Node]
    ribbons: list[Ribbon]


class Diagram(NamedTuple):
    height: float
    #: Each resource, and its income a day.
    resources: list[tuple[Node, float]]
    sources: Side
    sinks: Side


def sources_of(flow: Flow) -> dict[str, float]:
    away = sum(amount for account, amount in flow.income.items() if account in _AWAY)
    return {CRUSADES: away, HOME: sum(flow.income.values()) - away}


def sinks_of(flow: Flow) -> dict[str, float]:
    power = sum(amount for account, amount in flow.spending.items() if account in _POWER)
    lost, spent = flow.spending.get("defeat", 0), sum(flow.spending.values())
    left = max(0, sum(flow.income.values()) - spent)
    return {CRUSADER: power, CULT: spent - power - lost, LOST: lost, UNSPENT: left}


def diagram(flows: Mapping[str, Flow]) -> Diagram:
    """Resources have no common unit, so each has one height, which its ribbons share. Those of crusades come first."""
    earned = {name: total for name, flow in flows.items() if (total := sum(flow.income.values()))}
    names = sorted(earned, key=lambda name: -sources_of(flows[name])[CRUSADES] / earned[name])
    height = max(len(names) * (BAND + _GAP), len(names) * BAND + 4 * _END_GAP)
    nodes = [Node(name, (row + 0.5) * height / len(names) - BAND / 2, BAND) for row, name in enumerate(names)]
    sides = (_side({node: split(flows[node.name]) for node in nodes}, height) for split in (sources_of, sinks_of))
    return Diagram(height, [(node, earned[node.name]) for node in nodes], *sides)


def _side(amounts: Mapping[Node, Mapping[str, float]], height: float) -> Side:
    widths = {
        node: {end: BAND * each / sum(own.values()) for end, each in own.items()} for node, own in amounts.items()
    }
    ends = [end for end in next(iter(widths.values()), ()) if any(own[end] > 0.05 for own in widths.values())]
    gap, inner = (height - BAND * len(widths)) / max(1, len(ends)), {node: node.top for node in widths}
    side, outer = Side([], []), gap / 2
    for end in ends:
        side.ends.append(Node(end, outer, sum(own[end] for own in widths.values())))
        for node, own in widths.items():
            if (width := own[end]) > 0.05:
                middles = outer + width / 2, inner[node] + width / 2
                side.ribbons.append(Ribbon(end, node.name, amounts[node][end], *middles, width))
            outer, inner[node] = outer + width, inner[node] + width
        outer += gap
    return side


class Series(NamedTuple):
    name: str
    values: list[int]
    most: int


def series(days: Sequence[Day]) -> Iterator[Series]:
    stocks = {name: [day.stock[name] for day in days] for name in (days[0].stock if days else ())}
    meters = {name: stocks.pop(name, []) for name in ("faith", "hygiene")}
    counts = {"bosses slain": [day.bosses for day in days], "followers": [day.followers for day in days]}
    for name, values in (counts | meters | stocks).items():
        yield Series(name, values, 100 if name in meters else max([1, *values]))
