"""`ForGodText-v0`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from forgod_agents.one_seat import OneSeatEnv
from forgod_agents.text.news import News
from forgod_agents.text.view import menu_of, position_of, rules_of
from forgod_core.text_play import Info, TextEnv
from forgod_env import Game
from forgod_env.engine.endings import reward_for
from forgod_env.notation import move_texts
from forgod_env.replay import Replay
from forgod_env.ruleset import RulesLike, load_ruleset


class ForGodTextEnv(TextEnv):
    seat_env: OneSeatEnv

    def __init__(
        self,
        rules: RulesLike = None,
        *,
        show_rules: bool = True,
        max_illegal: int = 10,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """The options are those of `OneSeatEnv`, such as `players` and `opponents`."""
        ruleset = load_ruleset(rules)
        super().__init__(OneSeatEnv(rules=ruleset, **options), ruleset, show_rules, max_illegal, render_mode)

    @property
    def game(self) -> Game:
        """A copy of the game, hidden parts included."""
        return self.seat_env.game

    def replay(self) -> Replay:
        return self.seat_env.replay()

    def _begin(self, info: Info) -> None:
        game, self._seat = self.game, info["seat"]
        self._told, self.loss = News(game, self._seat), float(reward_for(0, game.players))

    def _names(self) -> Sequence[str]:
        game = self.game
        return move_texts(game.players, self._seat, game.notation)

    def _rules(self) -> Iterable[str]:
        return rules_of(self.game, self._seat)

    def _news(self, action: int | None) -> Iterable[str]:
        return self._told.catch_up(self.game)

    def _position(self) -> Iterable[str]:
        return position_of(self.game, self._seat)

    def _menu(self, legal: Mapping[str, int]) -> Iterable[str]:
        game = self.game
        return legal if game.over else menu_of(game)
