"""What the planner chooses between."""

from functools import cache
from typing import NamedTuple

from forgod_agents.bot import Bot
from forgod_agents.presets import PRESETS
from forgod_env import Game
from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.state import NONE, Question

#: The preset that the planner takes itself to be once a plan is done, and follows where it does not search.
HABIT = "generalist"
#: The prompts that shape the rest of a game.
_WEIGHTY = (Question.TURN_CORRUPT, Question.TURN_HOLY, Question.DISCARD)


class Plan(NamedTuple):
    """Make the move, then play as the bot does up to the end of the round `until`, which may be `NONE`."""

    move: int
    bot: Bot
    until: int


@cache
def presets() -> dict[str, Bot]:
    return {name: Bot.named(name) for name in PRESETS}


def candidates(game: Game) -> list[Plan]:
    """The plans for the seat to act: the habit's own first, and the rest by how much they promise."""
    habit, question = presets()[HABIT], game.state.prompt.question
    usual, legal = habit.move(game), game.legal_actions()
    if question in _WEIGHTY:
        return [Plan(move, habit, NONE) for move in sorted(legal, key=lambda move: move != usual)]
    # Free actions come before the search, which then knows the cards that they drew.
    if question != Question.NOTHING or _is_free(usual) or len(legal) == 1:
        return [Plan(usual, habit, NONE)]
    others = [bot for bot in presets().values() if bot is not habit]
    # A lone step is left out, since the habit would walk on from it to the same goal.
    openings = [move for move in legal if move != usual and VERB[move] not in (Action.STEP, Action.TRADE)]
    return [
        *(Plan(bot.move(game), bot, game.round) for bot in (habit, *others)),
        *(Plan(move, habit, game.round) for move in openings),
    ]


def _is_free(move: int) -> bool:
    return VERB[move] in (Action.CARD, Action.TRADE, Action.LOOT, Action.TAKE_SWORD)
