"""The glossary's entries for what a hero has: its cards, skills, attack and training, and what stands in their way."""

from typing import NamedTuple

from forgod_env import Game
from forgod_env.engine.actions import MOVE, SKILL, VERB, Action
from forgod_env.engine.bans import CARD_BAN, SKILL_BAN, TRAIN_BAN, is_banned
from forgod_env.engine.heroes import stat
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import Question
from forgod_env.engine.training import training_cost
from forgod_env.names import HeroClass, Skill, Stat
from forgod_env.render.glossary.classes import skills_of
from forgod_env.render.story.clauses import counted
from forgod_env.render.titles import title
from forgod_env.ruleset.cards import CardKind

READY = "ready"
_BANNED = "banned"


class Group(NamedTuple):
    heading: str
    #: The entry that explains the whole group, if any.
    about: str | None
    #: The status of each entry, such as "ready" or "in 2 rounds". It is empty while a prompt is pending.
    entries: dict[str, str]


def reminders_of(game: Game) -> list[Group]:
    """For the seat to act. One that is picking its class gets every class's skills."""
    state = game.state
    if state.prompt.question == Question.CLASS:
        return [Group(title(it), it.word, {skill.word: "" for skill in skills_of(it)}) for it in HeroClass]
    hero, is_turn = state.heroes[state.to_act], state.prompt.question == Question.NOTHING
    cards = [card for card in game.ruleset.cards.kinds if hero.cards[card] or _can_complete(game, card)]
    skills = skills_of(HeroClass(hero.hero_class))
    basics = {"attack": _attack(game), "train": _training(game)}
    heading = f"Your skills, with {_int_left(game)} INT to spend" if is_turn else "Your skills"
    return [
        Group("Your cards", None, {card.word: _card(game, card) if is_turn else "" for card in cards}),
        Group("Growing stronger", None, basics if is_turn else dict.fromkeys(basics, "")),
        Group(heading, None, {skill.word: _skill(game, skill) if is_turn else "" for skill in skills}),
    ]


def _can_complete(game: Game, card: CardKind) -> bool:
    return MOVE[Action.CARD, card] in game.legal_actions()


def _card(game: Game, card: CardKind) -> str:
    if is_banned(game.state.heroes[game.state.to_act], CARD_BAN + card):
        return _BANNED
    if card.sheet.completes_itself:
        return "completes itself"
    return READY if _can_complete(game, card) else "not met"


def _skill(game: Game, skill: Skill) -> str:
    state, rules = game.state, game.rules[0]
    hero = state.heroes[state.to_act]
    if skill in SKILL[game.legal_actions()]:
        return READY
    if is_banned(hero, SKILL_BAN + skill):
        return _BANNED
    if rounds := cooldown(state, hero, skill):
        return f"in {counted(rounds, 'round')}"
    if rules.skills[skill].cost > _int_left(game):
        return f"needs {rules.skills[skill].cost} INT"
    return "no skills left this turn" if state.turn.skills >= rules.skill_limit else "no target or effect"


def _attack(game: Game) -> str:
    if Action.ATTACK in VERB[game.legal_actions()]:
        return READY
    return "none left this turn" if game.state.turn.attacks >= game.rules[0].attack_limit else "no target"


def _training(game: Game) -> str:
    hero = game.state.heroes[game.state.to_act]
    if Action.TRAIN in VERB[game.legal_actions()]:
        return READY
    if is_banned(hero, TRAIN_BAN):
        return _BANNED
    cost = training_cost(hero, game.rules[0])
    return f"needs {cost} essence" if cost > hero.essence else "every die is a 6"


def _int_left(game: Game) -> int:
    return max(0, int(stat(game.state.heroes[game.state.to_act], Stat.INT) - game.state.turn.spent))
