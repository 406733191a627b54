"""What each action led to, in sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from forgod_cult import slots
from forgod_cult.engine.crusade import option_entry
from forgod_cult.engine.events import EventKind, is_away
from forgod_cult.game import Event, Game
from forgod_cult.names import GOODS, NONE, Account, Achievement, Phase
from forgod_cult.render.followers import introduce, name_of
from forgod_cult.render.scene import ENDINGS
from forgod_cult.render.words import GOOD_NAMES, amounts, counted, describe, goods, listed, spelled, title

Kind = Literal[
    "action", "wait", "dawn", "upkeep", "follower", "loss", "travel", "card", "room",
    "meeting", "blow", "wound", "fight", "boss", "fall", "achievement", "outcome",
]  # fmt: skip
#: The course of a fight, which a line of another kind sums up.
DETAILS: set[Kind] = {"meeting", "blow", "wound"}

_DONE = {
    "deeds": "{}",
    "rituals": "Held the ritual {}",
    "doctrines": "Declared the doctrine {}",
    "buildings": "Built {}",
    "techs": "Researched {}",
    "upgrades": "Took the upgrade {}",
}
_FOLLOWERS = {
    EventKind.JOINED: "{introduced} joined the cult, aged {amount}.",
    EventKind.REVIVED: "{name} rose from the grave.",
    EventKind.RETIRED: "{name} became an elder, and works no more.",
    EventKind.UNFED: "{name} went hungry.",
    EventKind.SICKENED: "{name} fell sick.",
    EventKind.DISSENTED: "{name} began to dissent.",
    EventKind.GREW_LOYAL: "{name} grew more loyal.",
}
_DEATHS = {Account.OLD_AGE: "died of old age", Account.STARVATION: "starved to death"}


@dataclass(frozen=True)
class Line:
    day: int
    kind: Kind
    text: str
    #: Whether it happened on a crusade, and whether at home behind the leader's back.
    on_crusade: bool = False
    unseen: bool = False


class Narrator:
    """Steps a game from its start, and tells of each step."""

    def __init__(self, game: Game) -> None:
        self.game, self._catalogue = game, game.ruleset.catalogue
        self._before = self._entrance = game.copy()

    def step(self, action: int) -> list[Line]:
        self._before = before = self.game.copy()
        self.game.step(action)
        if slots.DOOR <= action < slots.STRIKE:
            self._entrance = before
        events = self.game.events
        ending = [Line(int(self.game.state.day), "outcome", ENDINGS[self.game.outcome])] if self.game.is_over else []
        return [*self._opening(action, events), *self._happenings(events), *ending]

    def _name(self, entry: int) -> str:
        return title(self._catalogue[entry])

    def _opening(self, action: int, events: list[Event]) -> Iterator[Line]:
        """What the leader did at home, or chose in a room."""
        before, day = self._before, int(self._before.state.day)
        if before.phase == Phase.OPTIONS and action != slots.DECLINE:
            option = self._name(option_entry(before.state, action - slots.OPTION))
            yield Line(day, "room", _with(f"Chose {option}", self._gains(before, "fervor")), on_crusade=True)
        elif not is_away(before.state) and self.game.phase == Phase.HOME:
            today = takewhile(lambda event: event.kind != EventKind.DAWN, events)
            yield Line(day, "wait" if action == slots.WAIT else "action", _with(self._deed(action), _ledger(today)))

    def _deed(self, action: int) -> str:
        state = self._before.state
        followers = state.cult.followers
        if self._before.phase == Phase.JOB:
            return f"Gave {name_of(followers[state.chosen].number)} the job {self._name(action)}"
        if self._before.phase == Phase.FOLLOWER:
            chosen = name_of(followers[action - slots.FOLLOWER].number)
            return f"{_DONE[self._catalogue[state.pending].section].format(self._name(state.pending))}, on {chosen}"
        if action in (slots.WAIT, slots.COOK):
            return "Waited" if action == slots.WAIT else "Cooked"
        return _DONE[self._catalogue[action].section].format(self._name(action))

    def _happenings(self, events: list[Event]) -> Iterator[Line]:
        day, is_out = int(self._before.state.day), bool(is_away(self._before.state))
        last_kill = max((index for index, event in enumerate(events) if event.kind == EventKind.SLEW), default=None)
        is_won = self.game.phase != Phase.FIGHT and self.game.state.crusade.hp > 0
        for index, event in enumerate(events):
            is_out |= event.kind == EventKind.DEPARTED
            if event.kind == EventKind.DAWN:
                day = event.amount
                yield from _dawn(day, events[index + 1 :], is_out)
            elif event.kind == EventKind.FELL:
                yield Line(day, "fall", self._fall(events[index:]), on_crusade=True)
            elif told := self._sentence(event):
                yield Line(day, *told, on_crusade=is_out and not event.unseen, unseen=event.unseen)
            if is_won and index == last_kill:
                yield Line(day, *self._victory(), on_crusade=True)
            is_out &= event.kind != EventKind.CAME_HOME

    def _sentence(self, event: Event) -> tuple[Kind, str] | None:
        kind, subject, amount, cause, _ = event
        match kind:
            case EventKind.DIED:
                return "loss", f"{name_of(subject)} {_DEATHS.get(Account(cause), 'was put to death')}, aged {amount}."
            case EventKind.LEFT:
                return "loss", f"{name_of(subject)} lost all faith, and left the cult."
            case EventKind.DEPARTED:
                return "travel", self._departure(subject)
            case EventKind.CAME_HOME:
                return "travel", self._homecoming()
            case EventKind.DEALT if (card := self._catalogue[subject]).section == "tarot":
                return "card", f"Drew the card {title(card)}: {describe(card, self.game.ruleset)}."
            case EventKind.ENTERED:
                return self._entered(subject)
            case EventKind.RESCUED:
                return "room", f"{counted(amount, 'recruit')} will follow the leader home."
            case EventKind.ACHIEVED:
                return "achievement", f"Achievement: {spelled(Achievement(subject).word)}."
        if kind in _FOLLOWERS:
            return "follower", _FOLLOWERS[kind].format(
                name=name_of(subject), introduced=introduce(subject), amount=amount
            )
        return self._blow(event)

    def _blow(self, event: Event) -> tuple[Kind, str] | None:
        kind, place, amount, cause, _ = event
        match kind:
            case EventKind.HIT:
                enemy = self._name(self.game.state.crusade.enemies[place].entry)
                return "blow", f"{self._name(cause)} dealt {amount} to {enemy}."
            case EventKind.SLEW:
                return "blow", f"{self._name(cause)} fell."
            case EventKind.HURT:
                return "wound", f"Took {amount} from {self._name(cause)}."
            case EventKind.DODGED:
                return "blow", f"Dodged {amount} from {self._name(cause)}."
            case EventKind.HEALED if self._before.phase == Phase.FIGHT:
                return "blow", f"{amount:+} HP."
        return None

    def _departure(self, region: int) -> str:
        if is_away(self._before.state):
            return f"Pressed on into {self._name(region)}."
        crusade = self.game.state.crusade
        curse = "" if crusade.curse == NONE else f" and the curse {self._name(crusade.curse)}"
        return f"Set out for {self._name(region)} with the weapon {self._name(crusade.weapon)}{curse}."

    def _entered(self, entry: int) -> tuple[Kind, str]:
        item = self._catalogue[entry]
        if item.section == "bosses":
            return "meeting", f"{title(item)} bars the way."
        if item.entry.kind == "combat":
            return "meeting", f"{title(item)}: met {listed(map(spelled, item.entry.enemies))}."
        return "room", _with(f"Came upon {title(item)}", self._gains(self._before))

    def _fall(self, events: list[Event]) -> str:
        lost = _ledger(event for event in events if event.kind == EventKind.LEDGER and event.cause == Account.DEFEAT)
        return _with(f"Fell to {self._name(self._before.state.crusade.room)}", lost)

    def _homecoming(self) -> str:
        if self._before.phase == Phase.FIGHT:
            return "Woke at home, revived."
        haul = amounts(goods(self._before.state.crusade.haul))
        return f"Came home with {haul}." if haul else "Came home empty-handed."

    def _victory(self) -> tuple[Kind, str]:
        state, is_boss = self.game.state, self.game.phase == Phase.BOSS_SLAIN
        moves = counted(state.decisions - self._entrance.state.decisions - 1, "move")
        won = f"{'Slew' if is_boss else 'Cleared'} {self._name(state.crusade.room)} in {moves}"
        return "boss" if is_boss else "fight", _with(won, self._gains(self._entrance))

    def _gains(self, since: Game, *more: str) -> str:
        """How the leader's HP and haul have changed."""
        old, new = since.state.crusade, self.game.state.crusade
        changes = {key: int(new[key] - old[key]) for key in ("hp", *more)}
        return amounts(changes | goods(new.haul - old.haul), "+")


def _dawn(day: int, later: list[Event], is_out: bool) -> Iterator[Line]:
    changes = _ledger(takewhile(lambda event: event.unseen == is_out and event.kind != EventKind.DAWN, later))
    yield Line(day, "dawn", f"Day {day} dawned.", on_crusade=is_out)
    if changes:
        yield Line(day, "upkeep", f"Overnight: {changes}.", unseen=is_out)


def _ledger(events: Iterable[Event]) -> str:
    changes = dict.fromkeys(GOOD_NAMES, 0)
    for event in events:
        if event.kind == EventKind.LEDGER and event.subject < GOODS:
            changes[GOOD_NAMES[event.subject]] += event.amount
    return amounts(changes, "+")


def _with(text: str, changes: str) -> str:
    return f"{text}: {changes}." if changes else f"{text}."
