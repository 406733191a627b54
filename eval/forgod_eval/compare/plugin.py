"""A game's part of a comparison."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import numpy as np
from pydantic import model_validator

from forgod_core.games import GameSpec
from forgod_core.validation import Model
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import NO_MARGIN, Claim, Margin
from forgod_eval.audit.document import Hunt, Judges
from forgod_eval.changes import plain_words
from forgod_eval.sequential import Sums


class Adapted(Model):
    """What one adaptation found."""

    #: What the game needs to make the adaptation's claims again, as plain data.
    plan: dict[str, Any]
    #: The learner's rounds of self-play. There are none among scripted players.
    lessons: tuple[Hunt, ...] = ()
    #: The sums of each measure, by claim id. A claim that got no games is left out.
    sums: dict[str, tuple[Sums, ...]]

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        is_former = isinstance(data, dict) and isinstance(data.get("players"), dict)
        return {"plan": data["players"].get("leads"), "sums": data.get("sums")} if is_former else data


class Adaptation(NamedTuple):
    """An audit in small, as one unit of work: one population adapts to a ruleset, and the claims are measured in it."""

    ruleset: Any
    players: int
    #: The seeds of the players' learning, and of the games in which they are measured.
    seed: np.uint64
    deals: np.uint64
    #: Its number among those of its side. None in a comparison of format 1, which measures scripted players.
    number: int | None


@dataclass(frozen=True, kw_only=True)
class ComparePlugin:
    adapt: Callable[[Adaptation, StageBudget], Adapted]
    #: The share of an adaptation's budget that measures the claims.
    measuring: float
    #: From a side's rules, players and adaptations: each one's claims by id, which need not be able to play.
    claims: Callable[[Any, int, Sequence[Adapted]], list[dict[str, Claim]]]
    #: From the same: the side's margin, or None if its players are scripted.
    margin: Callable[[Any, int, Sequence[Adapted]], Margin | None] = lambda _rules, _players, _adaptations: NO_MARGIN
    #: Whose games give the verdicts, unless the margin says that they are scripted players.
    judges: Judges = "learned"
    #: The ids of claims that an adaptation may lack by chance, so that their absence says nothing of the rules.
    by_chance: Sequence[str] = ()
    #: From a key's path, its old value and its new one: a sentence.
    in_words: Callable[[str, Any, Any], str] = plain_words


def compare_plugin(game: GameSpec) -> ComparePlugin:
    return cast(ComparePlugin, game.plugin("compare"))
