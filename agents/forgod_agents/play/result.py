"""Why a game ended as it did."""

from forgod_env import Game
from forgod_env.engine.endings import score
from forgod_env.engine.state import NONE
from forgod_env.names import Side
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.titles import title


def reasons_for(game: Game) -> list[str]:
    """The lines that explain a finished game: its ending, each seat's score from the best down, and who wins by it."""
    state = game.state
    if game.ending is None:
        return [f"Nobody brought about an ending by the end of round {game.round}, so the scores do not count."]
    if state.sword.holder == NONE or state.heroes[state.sword.holder].tile != game.rules[0].board.temple:
        ender, deed = int(state.seat), f"completed {title(game.notation.cards[state.prompt.card], game.ruleset)}"
    else:
        ender, deed = int(state.sword.holder), "entered the temple with the sword"
    scores = {seat: score(state.heroes[seat], state.ending) for seat in range(game.players)}
    ranked = sorted(scores, key=lambda seat: -scores[seat])
    return [
        f"p{ender} {deed}, which brought about the {game.ending} ending.",
        *(f"p{seat}: {_sum(game, seat)} = {scores[seat]}" for seat in ranked),
        _verdict([seat for seat in ranked if scores[seat] == scores[ranked[0]]], ender),
    ]


def _sum(game: Game, seat: int) -> str:
    hero = game.state.heroes[seat]
    terms = f"{hero.faith} faith", counted(hero.demon, "demon point")
    return " - ".join(terms if game.state.ending == Side.ANGEL else reversed(terms))


def _verdict(best: list[int], ender: int) -> str:
    names = series(f"p{seat}" for seat in best)
    if len(best) == 1:
        return f"{names} has the best score" + ("." if ender in best else ", which wins whoever ended the game.")
    if ender in best:
        return f"{names} tie for the best score. Among them p{ender} ended the game, and so wins alone."
    return f"{names} tie for the best score. None of them ended the game, so they share the win."
