"""Runs a game from one decision to the next."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.choices import ask
from forgod_env.engine.corruption import ask_waiting_choice, has_waiting_choice
from forgod_env.engine.death import next_to_revive, revive
from forgod_env.engine.deck import next_to_discard
from forgod_env.engine.endings import is_over
from forgod_env.engine.events import Log
from forgod_env.engine.heroes import active, is_alive
from forgod_env.engine.legal import list_actions, list_answers
from forgod_env.engine.loot import has_loot, share_loot
from forgod_env.engine.monsters import monster_phase
from forgod_env.engine.moves import act, answer
from forgod_env.engine.rules import Rules
from forgod_env.engine.setup import set_up
from forgod_env.engine.state import NONE, GameState, Phase, Question
from forgod_env.engine.turn import end_round, end_turn, pass_turn_to, start_turn


@compiled
def is_discard_due(game: GameState, rules: Rules) -> bool:
    """A discard waits for a dead hero's turn to be ended, and for the monsters to have acted."""
    is_passing = game.phase == Phase.MONSTERS or (game.phase != Phase.REVIVALS and not is_alive(active(game)))
    return not is_passing and next_to_discard(game, rules) != NONE


@inlined
def advance(game: GameState, rules: Rules, log: Log) -> None:
    """Do all that needs no decision: up to a prompt, the active hero's next action, or the end."""
    while game.prompt.question == Question.NOTHING and not is_over(game):
        if game.phase == Phase.SETUP:
            set_up(game, rules, log)
        elif rules.asks_for_discards and is_discard_due(game, rules):
            ask(game, next_to_discard(game, rules), Question.DISCARD)
        elif game.phase == Phase.REVIVALS:
            if next_to_revive(game) != NONE:
                revive(game, rules, log, next_to_revive(game))
            else:
                pass_turn_to(game, 0)
        elif game.phase == Phase.MONSTERS:
            monster_phase(game, rules, log)
            if not is_over(game):
                end_round(game, rules, log)
        elif not is_alive(active(game)):
            end_turn(game, rules, log)
        elif has_waiting_choice(active(game)):
            ask_waiting_choice(game)
        elif game.phase == Phase.TURN_DUE:
            start_turn(game, rules, log)
        elif has_loot(game.loot):
            share_loot(game, rules)
        else:
            game.to_act = game.seat
            return


@compiled
def play(game: GameState, rules: Rules, log: Log, action: int) -> None:
    """Make a legal move, or with `NONE` none, and run on to the next decision.

    A prompt with only one answer is no decision, and is answered here. A discard is always asked for, or else all
    would learn that the hand is of one kind.
    """
    while True:
        if action != NONE and game.prompt.question == Question.NOTHING:
            act(game, rules, log, action)
        elif action != NONE:
            answer(game, rules, log, action)
        game.turn.weapon = 0
        advance(game, rules, log)
        game.legal_count = 0
        if is_over(game):
            return
        if game.prompt.question == Question.NOTHING:
            list_actions(game, rules)
            return
        list_answers(game, rules)
        if game.legal_count != 1 or game.prompt.question == Question.DISCARD:
            return
        action = int(game.legal[0])
