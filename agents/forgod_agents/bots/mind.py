"""What the bot makes of a position before anything else: which ending it plays for, and whether it would win it."""

from typing import NamedTuple

from forgod_agents.bots.strategy import Script
from forgod_core.compiling.compiler import compiled
from forgod_env.engine.endings import lead_of, score
from forgod_env.engine.heroes import is_corrupt, seat_after
from forgod_env.engine.rules import Rules
from forgod_env.engine.state import NONE, GameState, Hero
from forgod_env.engine.sword import knows_sword
from forgod_env.names import Side

#: A bot is far behind when it trails by this many points for the ending that it plays for.
FAR_BEHIND = 3


class Mind(NamedTuple):
    """The bot's strategy and its reading of the position, for one decision."""

    script: Script
    side: int
    alarmed: bool  # A corrupt rival knows the sword's place.
    ally: int  # The seat whose win it counts as its own, or `NONE`.
    hand: int  # The cards that it holds or needs not hold, as bits.


@compiled
def own(game: GameState) -> Hero:
    """The bot's hero. In a prompt, that need not be the active one."""
    return game.heroes[game.to_act]


@compiled
def seeks_sword(game: GameState, seat: int) -> bool:
    return is_corrupt(game.heroes[seat]) and knows_sword(game, seat)


@compiled
def side_taken(game: GameState, rules: Rules, script: Script, alarmed: bool) -> int:
    hero = own(game)
    leaning = script.demon_bias + script.points_sway * score(hero, Side.DEMON)
    leaning += script.corruption_sway * is_corrupt(hero) + script.threat_sway * alarmed
    leaning += (0.0, script.rogue_sway, script.mage_sway)[hero.hero_class]
    for card in range(rules.card_slots if script.hand_sway > 0 else 0):
        if hero.cards[card] > 0:
            leaning += script.hand_sway * script.cards[card] * (1 if rules.cards[card].side == Side.DEMON else -1)
    return Side.DEMON if leaning > 0 else Side.ANGEL


@compiled
def ally_of(game: GameState, script: Script, side: int) -> int:
    if not 0 < script.ally < game.players or (script.kingmaker and lead_of(game, game.to_act, side) > -FAR_BEHIND):
        return NONE
    return seat_after(game, game.to_act, script.ally)


@compiled
def is_alarmed(game: GameState) -> bool:
    for seat in range(game.players):
        if seat != game.to_act and seeks_sword(game, seat):
            return True
    return False


@compiled
def leader_seeks_sword(game: GameState) -> bool:
    """Whether a rival who would win the demon ending could go and take the sword."""
    for seat in range(game.players):
        if seat != game.to_act and seeks_sword(game, seat) and lead_of(game, seat, Side.DEMON) >= 0:
            return True
    return False


@compiled
def would_end(game: GameState, rules: Rules, mind: Mind, ending: int, to_come: int) -> bool:
    """Whether the bot would bring the ending about, given `to_come` more points. It never would to lose."""
    is_time = game.round_number >= mind.script.stall * rules.max_rounds
    ally_leads = mind.ally != NONE and lead_of(game, mind.ally, ending) > 0
    return is_time and (ally_leads or lead_of(game, game.to_act, ending) + to_come >= int(mind.script.lead))
