"""Puts what a scenario leaves half done into a game: a prompt, and loot to share."""

from forgod_env.engine.actions import TERMS
from forgod_env.engine.choices import ask
from forgod_env.engine.heroes import active, is_alive, is_corrupt, offering_count
from forgod_env.engine.legal import list_answers
from forgod_env.engine.loot import queue_loot
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, NOWHERE, GameState, Phase, Question
from forgod_env.engine.trade import can_give
from forgod_env.limits import MAX_CARD_KINDS
from forgod_env.names import HeroClass
from forgod_env.notation import terms_text
from forgod_env.scenario.checks import ImpossibleError, require, require_seat
from forgod_env.scenario.schema import LootPosition, PromptPosition

#: The questions that follow from the rest of the position, so that the engine asks them by itself.
IMPLIED = (Question.NOTHING, Question.CLASS, Question.ASSIGN, Question.LOOT, Question.DISCARD)


def fill_loot(game: GameState, rules: Rules, given: LootPosition) -> None:
    require(game.phase == Phase.TURN, "loot", "is shared only during a turn")
    monsters = given.waiting if given.monster is None else [given.monster, *given.waiting]
    slain = {m for m in monsters if game.monster_hp[m] == 0 and rules.monsters[m].lair != NOWHERE}
    require(len(slain) == len(monsters), "loot", "must name dead monsters, each once")
    offerings = given.offerings.values()
    require(given.monster is not None or not any(offerings), "loot.monster", "is needed with `offerings`")
    require(given.killer_picks <= sum(offerings), "loot.killer_picks", "is more than the offerings left")
    loot = game.loot
    loot.monster, loot.killer_picks, loot.place = given.monster or 0, given.killer_picks, given.place
    loot.offerings[:] = offerings
    for monster in given.waiting:
        queue_loot(loot, monster)


def fill_prompt(game: GameState, rules: Rules, given: PromptPosition, to_act: int | None) -> None:
    question = given.question
    if question in IMPLIED:
        return
    if game.phase == Phase.REVIVALS:
        _ask_revived(game, question, to_act)
        return
    allowed = (Phase.TURN, Phase.TURN_DUE) if question == Question.TURN_CORRUPT else (Phase.TURN,)
    require(game.phase in allowed and question != Question.TURN_HOLY, "prompt.question", "is not asked in this phase")
    hero = active(game)
    ask(game, game.seat, question)
    if question == Question.TURN_CORRUPT:
        require(not is_corrupt(hero), "prompt.question", "the hero is corrupt already")
    if question in (Question.CUT, Question.LAND):
        require(hero.hero_class == HeroClass.WARRIOR, "prompt.question", "is only for a warrior")
    if question in (Question.LAND, Question.TERMS, Question.TRADE):
        _name_neighbour(game, rules, given.hero, rules.throw_reach if question == Question.LAND else 1)
    if question == Question.TRADE:
        _offer_terms(game, given.terms)
    if question in (Question.GIVE_MORE, Question.PRAYER):
        _resume_card(game, rules, given)
    list_answers(game, rules)
    require(game.legal_count > 0, "prompt", "has no answer")


def _ask_revived(game: GameState, question: Question, seat: int | None) -> None:
    if seat is None:
        raise ImpossibleError("to_act: is needed for a prompt during revivals")
    require_seat(seat, game.players, "to_act")
    hero = game.heroes[seat]
    fitting = Question.TURN_HOLY if is_corrupt(hero) else Question.TURN_CORRUPT
    require(is_alive(hero) and question == fitting, "prompt.question", f"is not asked of p{seat} on revival")
    ask(game, seat, question)


def _name_neighbour(game: GameState, rules: Rules, seat: int | None, reach: int) -> None:
    distance = rules.board.distance[active(game).tile]
    neighbours = [other for other in range(game.players) if 0 < distance[game.heroes[other].tile] <= reach]
    require(seat in neighbours, "prompt.hero", "must be the seat of an adjacent hero")
    game.prompt.hero = seat or 0


def _offer_terms(game: GameState, text: str | None) -> None:
    hero, partner = active(game), game.heroes[game.prompt.hero]
    possible = {
        terms_text(n): n for n, (out, back) in enumerate(TERMS) if can_give(hero, out) and can_give(partner, back)
    }
    require(text in possible, "prompt.terms", f"must be one of: {', '.join(possible)}")
    game.prompt.terms = possible[str(text)]
    game.to_act = game.prompt.hero


def _resume_card(game: GameState, rules: Rules, given: PromptPosition) -> None:
    hero, usual = active(game), max(range(MAX_CARD_KINDS), key=lambda card: rules.cards[card].any_offerings > 0)
    card = usual if given.card is None else given.card
    sheet, name = rules.cards[card], "the card" if given.card is None else given.card.word
    if given.question == Question.PRAYER:
        possible = 0 < int(sheet.any_offerings) - given.given <= offering_count(hero)
    else:
        possible = sheet.per_offering != NONE and given.given > 0 and hero.offerings[sheet.per_offering] > 0
    require(possible, "prompt", f"{name} cannot take another offering after {given.given}")
    game.prompt.card, game.prompt.given = card, given.given
