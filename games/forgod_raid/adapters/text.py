"""`RaidText-v0`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from forgod_core.text_play import TextEnv, listing
from forgod_raid.adapters.one_seat import SeatEnv
from forgod_raid.engine.actions import FIRST_REVIVE, MOVE_NAMES, USES
from forgod_raid.engine.state import Fight
from forgod_raid.notation import ACTION_NAMES, USE_NAMES
from forgod_raid.render.text import move_notes, news_of, position_of, rules_of
from forgod_raid.replay import Replay
from forgod_raid.ruleset import RulesLike, load_boss
from forgod_raid.witness import seen_events


class RaidTextEnv(TextEnv):
    seat_env: SeatEnv

    def __init__(
        self,
        boss: RulesLike = None,
        *,
        show_rules: bool = True,
        max_illegal: int = 10,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """The options are those of `SeatEnv`, such as `seat` and `allies`."""
        loaded = load_boss(boss, source="boss")
        super().__init__(SeatEnv(loaded, **options), loaded, show_rules, max_illegal, render_mode)

    @property
    def _fight(self) -> Fight:
        fight: Fight = self.seat_env.raid.fights.records[0]
        return fight

    def replay(self) -> Replay:
        return self.seat_env.raid.replay()

    def _names(self) -> Sequence[str]:
        return ACTION_NAMES

    def _rules(self) -> Iterable[str]:
        return rules_of(self._fight, self.seat_env.seat)

    def _news(self, action: int | None) -> Iterable[str]:
        return news_of(seen_events(self._fight, self.seat_env.raid.fights.log[0]))

    def _position(self) -> Iterable[str]:
        return position_of(self._fight, self.seat_env.seat)

    def _menu(self, legal: Mapping[str, int]) -> Iterable[str]:
        """The moves and the uses apart, since their pairs run to hundreds."""
        moves, uses = (sorted(set(part)) for part in zip(*(divmod(each, USES) for each in legal.values()), strict=True))
        notes = move_notes(self._fight, self.seat_env.seat)
        return [
            "Give a move, a comma and a use. The moves, and where each leads:",
            *(f"  {line}" for line in listing((MOVE_NAMES[move], notes[MOVE_NAMES[move]]) for move in moves)),
            f"The uses: {', '.join(USE_NAMES[use] + ' (only with stay)' * (use >= FIRST_REVIVE) for use in uses)}",
        ]
