"""What a person is asked."""

from forgod_env import Game
from forgod_env.engine.actions import VERB, Action
from forgod_env.engine.state import Question
from forgod_env.render.narration import tell_terms
from forgod_env.render.titles import title

#: Each prompt's words, and the entry of the glossary that has its rule.
_PROMPTS = {
    Question.CLASS: ("Which class will you play?", "level"),
    Question.CUT: ("Which cooldown does Charge shorten?", "charge"),
    Question.LAND: ("Where does p{other} land?", "throw"),
    Question.TERMS: ("What do you offer p{other}?", "trade"),
    Question.TRADE: ("p{turn} offers you {terms}.", "trade"),
    Question.TURN_CORRUPT: ("Will you turn corrupt?", "corruption"),
    Question.TURN_HOLY: ("Will you turn holy, and give up the corruption die?", "corruption"),
    Question.GIVE_MORE: ("You have given {given} to {card}. Will you give one more?", None),
    Question.ASSIGN: ("Which stat gets the corruption die?", "corruption"),
    Question.LOOT: ("Which offering do you take?", "loot"),
    Question.PRAYER: ("Which offering do you give to {card}?", None),
    Question.DISCARD: ("Which card do you discard?", "cards"),
}


def question_of(game: Game) -> str:
    state = game.state
    prompt = state.prompt
    if prompt.question == Question.NOTHING:
        return _turn(game)
    return _PROMPTS[Question(prompt.question)][0].format(
        other=prompt.hero,
        turn=state.seat,
        terms=tell_terms(prompt.terms),
        given=prompt.given,
        card=title(game.notation.cards[prompt.card], game.ruleset),
    )


def subject_of(game: Game) -> str | None:
    """The entry of the glossary that explains the pending prompt, if there is one."""
    prompt = game.state.prompt
    if prompt.question == Question.NOTHING:
        return None
    return _PROMPTS[Question(prompt.question)][1] or game.notation.cards[prompt.card]


def warning_of(game: Game) -> str | None:
    """It is for a hero who can still walk, and would lose that by acting."""
    if game.ruleset.turn.move_after_acting or not _can_step(game):
        return None
    return f"An attack, a skill or training ends your walking, and you have {_movement(game)} movement left."


def _turn(game: Game) -> str:
    movement = _movement(game)
    if _can_step(game):
        return f"Your turn, with {movement} movement."
    if not movement:
        return "Your turn, with no movement."
    if game.state.turn.acted and not game.ruleset.turn.move_after_acting:
        return f"Your turn. Walking is over, since you have acted; the {movement} left counts only for turn order."
    return f"Your turn. No step is possible; the {movement} movement left counts for turn order."


def _can_step(game: Game) -> bool:
    return Action.STEP in VERB[game.legal_actions()]


def _movement(game: Game) -> int:
    return int(game.state.heroes[game.state.to_act].movement)
