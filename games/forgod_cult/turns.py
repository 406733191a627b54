"""The games in which the leader must act, and what an agent is shown of them."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from forgod_core.agents import games_in
from forgod_core.memory import Moment, Witness
from forgod_core.seeds import fractions_from, seeds_from
from forgod_core.turns import BaseTurns, luck_from, row_seeds
from forgod_core.user_agents import private_seeds
from forgod_cult.batch import Batch, Indices
from forgod_cult.engine.events import EventKind, is_away
from forgod_cult.game import Event, Game
from forgod_cult.names import NONE, Outcome
from forgod_cult.slots import CARD, WAIT, WEAPON


class LeaderWitness(Witness):
    """Its source is a `Game`. What happens at home while the leader is away is told when it is back."""

    def __init__(self, first: Moment) -> None:
        super().__init__(first)
        self._untold: list[Event] = []

    def events_of(self, source: Game) -> list[Event]:
        events = source.events
        if source.batch.rules["restriction"]["blind_to_loadout"][0]:
            events = list(map(_without_loadout, events))
        if is_away(source.state):
            self._untold += [event for event in events if event.unseen]
            return [event for event in events if not event.unseen]
        events, self._untold = self._untold + events, []
        return events


def _without_loadout(event: Event) -> Event:
    if event.kind == EventKind.DEALT and WEAPON <= event.subject < CARD:
        return event._replace(subject=NONE)
    return event._replace(cause=NONE) if WEAPON <= event.cause < CARD else event


class Turns(BaseTurns):
    witness = LeaderWitness

    def __init__(self, holder: object, batch: Batch, seed: int | None = None) -> None:
        self.holder, self.batch, self.seed = holder, batch, seed
        self.games = np.flatnonzero(batch.states["outcome"] == Outcome.UNDER_WAY.value)
        self.seats = np.zeros_like(self.games)

    @classmethod
    def of(cls, held: Any, seed: int | None) -> Self:
        if isinstance(batch := getattr(held, "batch", held), Batch):
            return cls(held, batch, seed)
        games = games_in(held, Game, "the cult")
        states = np.concatenate([game.batch.states.view(np.uint8) for game in games])
        return cls(held, Batch(games[0].ruleset, states.view(games[0].batch.states.dtype)), seed)

    @property
    def luck(self) -> NDArray[np.float64]:
        if self.seed is not None:
            return luck_from(row_seeds(self.seed, self.games))
        states, rows = self.batch.states, self.games
        return fractions_from(seeds_from(private_seeds(states["seed"][rows], 1)[:, 0], states["decisions"][rows]))

    def observe(self, encoder: Any = None) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        observations, masks = self.batch.observe()
        return (observations, masks) if len(self.games) == len(masks) else (observations[self.games], masks[self.games])

    def moment(self, game: int) -> Moment:
        alone = Game.of(Batch(self.batch.ruleset, self.batch.states[game : game + 1]))
        return Moment(int(alone.state.seed), int(alone.state.decisions), alone)

    def answer(self, actions: Indices) -> Any:
        """A game that is over has `wait`, which is ignored."""
        whole = np.full(len(self.batch), WAIT)
        whole[self.games] = actions
        return whole if isinstance(self.holder, Batch) or hasattr(self.holder, "num_envs") else int(whole[0])
