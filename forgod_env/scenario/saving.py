"""A game as plain data, which loads back as a scenario."""

from typing import Any

from forgod_core.compiling.names import Name
from forgod_core.compiling.records import Row
from forgod_env.engine.bans import ban_words
from forgod_env.engine.choices import has
from forgod_env.engine.loot import has_loot
from forgod_env.engine.rules import Board
from forgod_env.engine.skills.costs import cooldown
from forgod_env.engine.state import NONE, NOWHERE, GameState, Phase, Question
from forgod_env.game import Game
from forgod_env.names import CLASS_SKILLS, HeroClass, Shape, Site, Skill, Stat
from forgod_env.notation import terms_text
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.monsters import MonsterKind
from forgod_env.scenario.schema import FORMAT, GOLEM, Used

Data = dict[str, Any]


def snapshot(game: Game) -> Data:
    """The whole position, hidden parts and dice to come included, with the legal moves. It is safe for JSON."""
    state, board, ruleset = game.state, game.rules[0].board, game.ruleset
    return {
        "format": FORMAT,
        "rules": {"extends": "default", **game.ruleset.overrides()},
        "seed": int(state.chance.seed),
        "round": game.round,
        "phase": Phase(state.phase).word,
        "order": state.order[: game.players].tolist(),
        "turn": None if state.seat == NONE else int(state.seat),
        "movement": 0 if state.seat == NONE else int(state.heroes[state.seat].movement),
        "used": {name: getattr(state.turn, name).item() for name in Used.model_fields},
        "deeds": _cards(state.turn.deeds, ruleset),
        "prompt": _prompt(state, ruleset),
        "heroes": [_hero(state, ruleset, board, seat) for seat in range(game.players)],
        "monsters": {monster.word: _monster(state, monster) for monster in ruleset.monsters.kinds},
        "meteor_barred_round": int(state.meteor_barred_round),
        "golem_immune_round": sum(int(state.immune_round[it]) for it in ruleset.monsters.kinds if it.word == GOLEM),
        "loot": _loot(state, ruleset),
        "sword": _spot(board, state.sword.tile) if state.sword.holder == NONE else f"p{state.sword.holder}",
        "sword_public": bool(state.sword.public),
        "deck": [ruleset.cards[card].word for card in state.deck.cards[: state.deck.left]],
        "discards": _cards(state.deck.discards, ruleset),
        "completed": _cards(state.deck.completed, ruleset),
        "rolls": state.chance.fixed[: state.chance.fixed_count][::-1].tolist(),
        "to_act": game.to_act,
        "legal": game.legal(),
        "ending": game.ending,
        "winners": game.winners,
    }


def _hero(state: GameState, ruleset: Ruleset, board: Board, seat: int) -> Data:
    hero = state.heroes[seat]
    skills = [skill for skill in Skill if skill // CLASS_SKILLS == hero.hero_class]
    return {
        "class": word_of(HeroClass, hero.hero_class),
        "at": _spot(board, hero.tile),
        "hp": int(hero.hp),
        "dice": dict(zip(Stat.words(), hero.dice.clip(min=1).tolist(), strict=True)),
        "essence": int(hero.essence),
        "offerings": _offerings(hero.offerings),
        "faith": int(hero.faith),
        "demon": int(hero.demon),
        "corruption": int(hero.corruption),
        "corruption_on": word_of(Stat, hero.corruption_on),
        "cards": _cards(hero.cards, ruleset),
        "bans": ban_words(hero.bans, ruleset),
        "knows_sword": bool(hero.knows_sword),
        "traded": hero.traded.nonzero()[0].tolist(),
        "cooldowns": {skill.word: rounds for skill in skills if (rounds := cooldown(state, hero, skill))},
        "hits": {other: count for other, count in enumerate(hero.hits.tolist()) if count},
        "movement_left": 0 if seat == state.seat else int(hero.movement),
        "readied": bool(hero.readied),
        "iron_stance": bool(hero.stance),
        "stealthed": bool(hero.stealthed),
        "bound": bool(hero.bound),
        "clone": _spot(board, hero.clone),
        "traps": [_spot(board, tile) for tile in hero.traps[::-1] if tile != NOWHERE],
        "corpse": _spot(board, hero.corpse),
        "revives": int(hero.revival_round) or None,
        "may_turn_corrupt": bool(hero.may_turn_corrupt),
        "must_assign": bool(hero.must_assign),
        **({"must_discard": int(hero.must_discard)} if hero.must_discard else {}),
        **({"visited": [site.word for site in Site if has(hero.visited, site)]} if hero.visited else {}),
    }


def _monster(state: GameState, monster: MonsterKind) -> Data:
    immune = int(state.immune_round[monster]) if monster.word != GOLEM else 0
    return {"hp": int(state.monster_hp[monster])} | ({"immune_round": immune} if immune else {})


def _prompt(state: GameState, ruleset: Ruleset) -> Data | None:
    prompt, question = state.prompt, Question(state.prompt.question)
    data: Data = {"question": question.word}
    if question in (Question.LAND, Question.TERMS, Question.TRADE):
        data["hero"] = int(prompt.hero)
    if question == Question.TRADE:
        data["terms"] = terms_text(prompt.terms)
    if question in (Question.GIVE_MORE, Question.PRAYER):
        data |= {"card": ruleset.cards[prompt.card].word, "given": int(prompt.given)}
    return None if question == Question.NOTHING else data


def _loot(state: GameState, ruleset: Ruleset) -> Data | None:
    loot = state.loot
    if state.phase != Phase.TURN or not has_loot(loot):
        return None
    waiting = [ruleset.monsters[monster].word for monster in loot.waiting[: loot.waiting_count]]
    if not loot.offerings.any():
        return {"waiting": waiting}
    return {
        "monster": ruleset.monsters[loot.monster].word,
        "offerings": _offerings(loot.offerings),
        "killer_picks": int(loot.killer_picks),
        "place": int(loot.place),
        "waiting": waiting,
    }


def word_of(names: type[Name], value: int) -> str | None:
    return None if value == NONE else names(value).word


def _spot(board: Board, tile: int) -> list[int] | None:
    return None if tile == NOWHERE else [int(board.q[tile]), int(board.r[tile])]


def _cards(counts: Row, ruleset: Ruleset) -> list[str]:
    return sorted(card.word for card in ruleset.cards.kinds for _ in range(counts[card]))


def _offerings(counts: Row) -> dict[str, int]:
    return dict(zip(Shape.words(), counts.tolist(), strict=True))
