"""A game with every moment of it kept, and the data that the viewer is given."""

from typing import Any, Self

import numpy as np

from forgod_env.engine.state import GameState
from forgod_env.game import Game
from forgod_env.render.captions import Captioner
from forgod_env.render.glossary import glossary
from forgod_env.render.scene import tiles_of
from forgod_env.render.story.telling import outcome
from forgod_env.render.tracks import Audience, tracks_of
from forgod_env.replay import Replay


class Timeline:
    """Moment N is the position after N moves."""

    def __init__(self, game: Game, agents: tuple[str, ...] = (), title: str = "") -> None:
        """`game` must record its events. From here on it is played only through `play`."""
        self.game, self.agents, self.title = game, agents, title
        self._captioner = Captioner(game)
        self._state = game.states.view(np.uint8).data
        self._states = bytearray(self._state)
        self.captions = [self._captioner.opening]

    @classmethod
    def of(cls, replay: Replay) -> Self:
        timeline = cls(replay.start(record=True), replay.agents, replay.title)
        for action in replay.actions:
            timeline.play(action)
        return timeline

    @property
    def moves(self) -> int:
        return len(self.captions) - 1

    def play(self, action: int) -> None:
        """Make a legal move other than `go`, whose very name may tell where the sword is."""
        self.captions.append(self._captioner.play(action))
        self._states += self._state

    def data(self, audience: Audience = ()) -> dict[str, Any]:
        """The viewer's data, for JSON. It has nothing hidden from the audience, and never the seed or deck order."""
        game = self.game
        tracks = tracks_of(np.frombuffer(bytes(self._states), GameState.dtype), game.ruleset, audience)
        captions = self.captions
        if audience:
            captions = [caption._replace(text=caption.told(audience), private=()) for caption in captions]
        return {
            "title": self.title,
            "agents": self.agents,
            "tiles": tiles_of(game),
            "monsters": [(word, monster.hp) for word, monster in game.ruleset.monsters],
            "glossary": glossary(game.ruleset),
            "table": tracks.table,
            "heroes": tracks.heroes,
            "captions": captions,
            "outcome": outcome(game) if game.over else None,
        }
