"""A whole story: its cast, its chapters and its outcome."""

from dataclasses import dataclass
from itertools import takewhile

from forgod_env.engine.actions import ARGUMENT, VERB, Action
from forgod_env.engine.endings import score
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE
from forgod_env.game import Game
from forgod_env.names import HeroClass
from forgod_env.render.story.clauses import Line, series
from forgod_env.render.story.teller import Teller
from forgod_env.render.titles import title
from forgod_env.replay import Replay


@dataclass(frozen=True)
class Part:
    seat: int
    #: The class's title, such as "Warrior". It is empty if the replay stops before the seat has picked one.
    hero_class: str
    #: The agent's name, which is empty if the replay names none.
    agent: str
    #: The cards dealt, by their rulebook names.
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Chapter:
    round: int
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Story:
    title: str
    cast: tuple[Part, ...]
    #: One for each round in which something happened.
    chapters: tuple[Chapter, ...]
    outcome: str


def tell(replay: Replay) -> Story:
    game = replay.start(record=True)
    assert game.events is not None
    teller = Teller(game.ruleset)
    if replay.position is not None:
        teller.join(game.state)
    teller.hear(game.events)
    for action in replay.actions:
        heard = len(game.events)
        if VERB[action] == Action.DISCARD:
            teller.hear_discard(int(game.state.to_act), ARGUMENT[action])
        game.play(action)
        teller.hear(game.events[heard:], ends_turn=action == Action.END)
    chapters = tuple(Chapter(number, lines) for number, lines in teller.lines().items())
    return Story(replay.title, _cast(game, replay), chapters, outcome(game))


def _cast(game: Game, replay: Replay) -> tuple[Part, ...]:
    hands: list[list[str]] = [[] for _ in range(game.players)]
    start, agents = replay.start(), replay.agents
    if start.round > 0 and replay.position is not None:
        hands = [[title(card, game.ruleset) for card in hero.get("cards", ())] for hero in replay.position["heroes"]]
    else:
        for event, seat, subject, _ in takewhile(lambda each: each.event != Event.ROUND, game.events or ()):
            if event == Event.DRAW:
                hands[seat].append(game.ruleset.cards[subject].title)
    classes = [game.state.heroes[seat].hero_class for seat in range(game.players)]
    return tuple(
        Part(seat, "" if given == NONE else title(HeroClass(given)), agents[seat] if agents else "", tuple(hands[seat]))
        for seat, given in enumerate(classes)
    )


def outcome(game: Game) -> str:
    if not game.over:
        return f"The replay stops in round {game.round}, with p{game.to_act} to act."
    if game.ending is None:
        return f"The game is stopped unfinished after round {game.round}, and nobody wins."
    state = game.state
    scores = ", ".join(f"p{seat}: {score(state.heroes[seat], state.ending)}" for seat in range(game.players))
    winners = series(f"p{seat}" for seat in game.winners)
    verb = "wins" if len(game.winners) == 1 else "share the win"
    return f"{winners} {verb} by the {game.ending} ending in round {game.round} (scores {scores})."
