"""`CultText-v0`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from forgod_core.text_play import Info, TextEnv, listing
from forgod_cult.adapters.env import CultEnv
from forgod_cult.game import Game
from forgod_cult.names import Phase
from forgod_cult.notation import action_names
from forgod_cult.play.choices import Choice, choices_of, prompt_of, saving_for
from forgod_cult.play.forecasts import warnings_for_dawn
from forgod_cult.play.manual import rules_of, welcome
from forgod_cult.render.narration import Narrator
from forgod_cult.render.news import News
from forgod_cult.render.scene import Scene
from forgod_cult.render.story import condensed
from forgod_cult.render.text import render_text
from forgod_cult.replay import Replay
from forgod_cult.ruleset import RulesLike, load_rules
from forgod_cult.slots import WAIT

#: The bars and timelines, which only repeat the numbers beside them.
_DRAWINGS = re.compile("[█░]+ | *·*\N{MULTIPLICATION SIGN}$")


class CultTextEnv(TextEnv):
    seat_env: CultEnv

    def __init__(
        self,
        rules: RulesLike = None,
        *,
        show_rules: bool = True,
        max_illegal: int = 10,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """The options are those of `CultEnv`, such as `reward`. The view is the leader's, whatever `observe` is."""
        self._ruleset = ruleset = load_rules(rules)
        super().__init__(CultEnv(ruleset, **options), ruleset, show_rules, max_illegal, render_mode)

    @property
    def game(self) -> Game:
        """A copy of the game, hidden parts included."""
        return self.seat_env.game

    def replay(self) -> Replay:
        return self.seat_env.replay()

    def _begin(self, info: Info) -> None:
        self._narrator, self._untold = Narrator(self.game), News()

    def _names(self) -> Sequence[str]:
        return action_names(self._ruleset)

    def _rules(self) -> Iterable[str]:
        scene = Scene(self._narrator.game)
        return [welcome(scene), *(f"{heading}: {text}" for heading, text in rules_of(scene))]

    def _news(self, action: int | None) -> Iterator[str]:
        if action is not None:
            self._untold.add(self._narrator.step(action), self._narrator.game)
        news, revealed = self._untold.take()
        yield from (line.text for line in condensed(news))
        yield from (f"While you were away, on day {line.day}: {line.text}" for line in revealed)

    def _position(self) -> Iterator[str]:
        game = self._narrator.game
        yield from (_DRAWINGS.sub("", line).replace("→", "leads to") for line in render_text(game).splitlines() if line)
        if game.phase == Phase.HOME and not game.is_over:
            scene = Scene(game)
            if warnings := "; ".join(warnings_for_dawn(scene)):
                yield f"If you only wait, at dawn: {warnings}."
            if wanted := {item.number for item in saving_for(scene)}:
                yield "You cannot yet afford:"
                choices = (each for each in choices_of(scene) if each.action in wanted)
                yield from (f"  {game.action_name(each.action)} ({_note(each)})" for each in choices)

    def _menu(self, legal: Mapping[str, int]) -> Iterable[str]:
        scene = Scene(self._narrator.game)
        is_numbered = scene.game.phase in (Phase.FOLLOWER, Phase.OPTIONS)
        notes = {each.action: f"{each.label}: " * is_numbered + _note(each) for each in choices_of(scene)}
        notes[WAIT] = ""  # The terminal's note is about its own commands.
        return [prompt_of(scene), *listing((move, notes.get(action, "")) for move, action in legal.items())]


def _note(choice: Choice) -> str:
    return "; ".join(filter(None, [choice.cost and f"costs {choice.cost}", choice.effect]))
