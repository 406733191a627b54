"""The moments at which an example opens. A cue gives the moves up to one, from a replay and the seat to watch."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, pairwise

from forgod_env.engine.events import Event
from forgod_env.game import Game, Happening
from forgod_env.names import Skill
from forgod_env.replay.replay import Replay
from forgod_env.ruleset.schema import Ruleset
from forgod_eval.audit.claims.scenes import Scene
from forgod_plugin.played import Example

#: It gives None if the moment never comes.
Cue = Callable[[Replay, int | None], int | None]
#: Whether a move is the one: from the game after it, the seat to watch, and what came of the move.
_Test = Callable[[Game, int | None, list[Happening]], bool]

_DEALINGS = Event.TRADE, Event.HIT_HOLY, Event.HIT_CORRUPT


def staged(example: Example, scene: Scene, ruleset: Ruleset) -> Replay:
    """The example's replay, with the scene's words as its title, to open at the scene's moment."""
    replay = example.replay(ruleset, scene.told(example.watched))
    moment = scene.cue(replay, example.watched) if scene.cue else None
    return replace(replay, moment=len(replay.actions) if moment is None else moment)


def from_the_start(_replay: Replay, _seat: int | None) -> int:
    return 0


def does(event: Event, subject: int | None = None, times: int = 1) -> Cue:
    """The watched hero has that event, for the first time or for a later one."""
    return _when(lambda _game, seat, events: any(_among(events, event, seat, subject)), times)


def happens(event: Event, subject: int) -> Cue:
    return _when(lambda _game, _seat, events: any(_among(events, event, None, subject)))


def does_next(event: Event, subject: int | None, sequel: Event) -> Cue:
    """The watched hero has the sequel after that event, within one round."""

    def cue(replay: Replay, seat: int | None) -> int | None:
        has_begun = False
        for number, _, events in _moves(replay):
            for each in events:
                if has_begun and each.event == sequel and each.seat == seat:
                    return number
                has_begun = (has_begun and each.event != Event.ROUND) or any(_among([each], event, seat, subject))
        return None

    return cue


def falls_to(monster: int | None) -> Cue:
    """The watched hero dies to that monster, or to any."""

    def test(_game: Game, seat: int | None, events: list[Happening]) -> bool:
        pairs = pairwise(events)
        return any(_among([blow for blow, then in pairs if then.event == Event.DEATH], Event.MAULED, seat, monster))

    return _when(test)


def shoots(skill: Skill) -> Cue:
    """The watched hero gains essence with the skill, from where the monster cannot strike back."""

    def test(game: Game, seat: int | None, events: list[Happening]) -> bool:
        if seat is None or not any(_among(events, Event.SKILL, seat, skill)):
            return False
        rules = game.rules[0]
        distances = rules.board.distance[game.state.heroes[seat].tile]
        hits = _among(events, Event.HIT_MONSTER, seat, None)
        return any(hit.amount > 0 and distances[rules.monsters[hit.subject].lair] > 1 for hit in hits)

    return _when(test)


def meets_next_seat() -> Cue:
    """The watched hero and the one in the next seat trade, or one hits the other."""

    def test(game: Game, seat: int | None, events: list[Happening]) -> bool:
        pair = set() if seat is None else {seat, (seat + 1) % game.players}
        return any(each.event in _DEALINGS and {each.seat, each.subject} == pair for each in events)

    return _when(test)


def pays_most(card: int) -> Cue:
    """The card pays the watched hero the most that it ever does."""

    def cue(replay: Replay, seat: int | None) -> int | None:
        paid = {
            number: each.amount
            for number, _, events in _moves(replay)
            for points in (Event.FAITH, Event.DEMON)
            for each in _among(events, points, seat, card)
        }
        return max(paid, key=paid.__getitem__, default=None)

    return cue


def _when(test: _Test, times: int = 1) -> Cue:
    def cue(replay: Replay, seat: int | None) -> int | None:
        numbers = (number for number, game, events in _moves(replay) if test(game, seat, events))
        return next(islice(numbers, times - 1, None), None)

    return cue


def _among(events: list[Happening], event: Event, seat: int | None, subject: int | None) -> Iterator[Happening]:
    return (
        each for each in events if each.event == event and seat in (None, each.seat) and subject in (None, each.subject)
    )


def _moves(replay: Replay) -> Iterator[tuple[int, Game, list[Happening]]]:
    game = replay.start(record=True)
    assert game.events is not None
    for number, action in enumerate(replay.actions, 1):
        game.events.clear()
        game.play(action)
        yield number, game, game.events
