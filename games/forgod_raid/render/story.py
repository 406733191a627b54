"""A fight in words: who fought, the moments that mattered, and how it ended."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from math import ceil
from typing import Literal

from forgod_raid.engine.events import Event
from forgod_raid.limits import TICKS_A_SECOND
from forgod_raid.names import NONE, ROLES, Outcome, Response
from forgod_raid.render.looks import ASKS, clock, role_of
from forgod_raid.render.recording import Recording
from forgod_raid.ruleset.encounter import responses

Kind = Literal["phase", "first_cast", "failure", "death", "revival", "outcome"]


@dataclass(frozen=True)
class Fighter:
    seat: int
    role: str
    ratios: dict[str, float]
    agent: str | None

    def line(self) -> str:
        ratios = ", ".join(f"{role} {ratio:g}" for role, ratio in self.ratios.items() if ratio)
        return f"p{self.seat}: {ratios}" + (f", played by {self.agent}" if self.agent else "")


@dataclass(frozen=True)
class Moment:
    #: From the start of the fight, as a number and as m:ss.
    seconds: float
    time: str
    kind: Kind
    text: str
    #: The phase, the pattern or the cause, and the player, that it is about.
    name: str | None
    seat: int | None


@dataclass(frozen=True)
class Story:
    title: str
    boss: str
    seed: int
    party: list[Fighter]
    moments: list[Moment]
    outcome: str
    seconds: float

    def lines(self) -> list[str]:
        told = (f"{each.time:>5} {'' if each.kind == 'phase' else '  '}{each.text}" for each in self.moments)
        heading = [*filter(None, [self.title]), f"{self.boss}, seed {self.seed}"]
        return [*heading, *(each.line() for each in self.party), "", *told]


def tell(recording: Recording) -> Story:
    replay, party = recording.replay, []
    for seat, (member, agent) in enumerate(zip_longest(replay.opening.members, replay.agents)):
        ratios = {role: float(getattr(member.ratios, role)) for role in ROLES}
        party.append(Fighter(seat, role_of(**ratios), ratios, agent))
    # Within a tick, causes come before their effects.
    tellers = _phases, _first_casts, _failures, _deaths, _revivals, _outcome
    moments = sorted(chain.from_iterable(teller(recording) for teller in tellers), key=lambda each: each.seconds)
    outcome = Outcome(recording.frames["outcome"][-1]).word
    return Story(replay.title, replay.opening.boss.name, replay.seed, party, moments, outcome, moments[-1].seconds)


def _moment(tick: int, kind: Kind, text: str, name: str | None = None, seat: int | None = None) -> Moment:
    return Moment(tick / TICKS_A_SECOND, clock(tick), kind, text, name, seat)


def _cause(recording: Recording, number: int) -> str | None:
    return None if number == NONE else recording.replay.opening.boss.encounter.patterns[number]


def _phases(recording: Recording) -> Iterator[Moment]:
    phases = list(recording.replay.opening.boss.file.phases.items())
    for event in recording.events(Event.PHASE):
        name, phase = phases[event.what]
        text = f"Phase {event.what + 1}, {name}" + (f": {phase.goal}" if phase.goal else "")
        yield _moment(event.tick, "phase", text, name)


def _first_casts(recording: Recording) -> Iterator[Moment]:
    encounter = recording.replay.opening.boss.encounter
    firsts = {event.what: event for event in reversed(recording.events(Event.CAST))}
    for number, event in sorted(firsts.items()):
        name = encounter.patterns[number]
        pattern = encounter.contents[recording.frames["phase"][event.frame]].patterns[name]
        response = responses(pattern)[0]
        response = Response.ENDURE if response == Response.AVOID and not (pattern.warn or pattern.linger) else response
        rank = ", the signature" if name in encounter.file.signature.patterns else ""
        yield _moment(event.tick, "first_cast", f"First {name}{rank}: {ASKS[response]}", name)


def _failures(recording: Recording) -> Iterator[Moment]:
    for tick, cause in dict.fromkeys((event.tick, event.what) for event in recording.events(Event.FAIL)):
        name = _cause(recording, cause)
        yield _moment(tick, "failure", f"The party fails {name}", name)


def _deaths(recording: Recording) -> Iterator[Moment]:
    for event in recording.events(Event.DOWN):
        cause = _cause(recording, recording.fell_to[event.frame, event.who])
        how = f"falls to {cause}" if cause else "is downed by the audit's accident"
        yield _moment(event.tick, "death", f"p{event.who} {how}", cause, event.who)


def _revivals(recording: Recording) -> Iterator[Moment]:
    for event in recording.events(Event.REVIVED):
        yield _moment(event.tick, "revival", f"p{event.what} revives p{event.who}", seat=event.who)


def _outcome(recording: Recording) -> Iterator[Moment]:
    fight = recording.frames[-1]
    cause = _cause(recording, recording.wipe_cause) if fight.outcome == Outcome.WIPE else None
    left = f"with {ceil(round(100 * fight.health / fight.max_health, 6))}% of the encounter's health left"
    losses = " and ".join(
        f"{count} {noun}{'' if count == 1 else 's'}"
        for count, noun in ((fight.deaths, "death"), (fight.revivals, "revival"))
    )
    text = {
        Outcome.UNDER_WAY: f"Still under way, {left}",
        Outcome.CLEAR: f"Clear, after {losses}" if fight.deaths else "Clear, with no deaths",
        Outcome.WIPE: f"Wipe{f' to {cause}' if cause else ''}, {left}",
        Outcome.TRUNCATED: f"Cut off, {left}",
    }[Outcome(fight.outcome)]
    yield _moment(int(fight.tick - fight.start), "outcome", text, cause)
