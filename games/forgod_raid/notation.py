"""Actions in words."""

from forgod_raid.engine.actions import ABILITY_OF, ACTIONS, CHOICE_OF, FIRST_REVIVE, MOVE_NAMES, STAY, USES
from forgod_raid.engine.state import Fight
from forgod_raid.names import NONE, Ability, Aim


def _use_name(ability: Ability, choice: int) -> str:
    if choice == NONE:
        return ability.word
    return f"{ability.word} {Aim(choice).word if ability <= Ability.BURST else f'p{choice}'}"


USE_NAMES = [_use_name(Ability(ability), choice) for ability, choice in zip(ABILITY_OF, CHOICE_OF, strict=True)]
#: Such as "ne, strike boss_1".
ACTION_NAMES = [f"{move}, {use}" for move in MOVE_NAMES for use in USE_NAMES]


def refusal(fight: Fight, seat: int, action: int) -> str:
    """Why the action is illegal."""
    if not 0 <= action < ACTIONS:
        return f"an action is from 0 to {ACTIONS - 1}, not {action}"
    (move, use), player = divmod(action, USES), fight.players[seat]
    ability = Ability(ABILITY_OF[use])
    numbers = player.kit.abilities[ability]
    reasons = {
        "it is down": player.health <= 0,
        "a revive is cast standing still": use >= FIRST_REVIVE and move != STAY,
        f"its ratios give it no {ability.word}": not numbers.known,
        "it is recovering from its last ability": ability > Ability.BLOCK and player.recovers > fight.tick,
        "that is on cooldown": player.ready[ability] > fight.tick,
        "it has too little energy": player.energy < numbers.cost,
        "there is no such enemy" if ability <= Ability.BURST else "that player is out of reach, or not in need": True,
    }
    return f"action {action} ({ACTION_NAMES[action]}) is illegal: {next(why for why in reasons if reasons[why])}"
