"""Where each aim points, and which uses are legal."""

from forgod_core.compiling.chance import below
from forgod_core.compiling.compiler import Mask, Seed, compiled, inlined
from forgod_raid.engine.actions import ACTIONS, FIRST_REVIVE, MOVES, STAY, USES, use_of
from forgod_raid.engine.geometry import FAR
from forgod_raid.engine.players import distance_to, is_up
from forgod_raid.engine.state import Enemy, Fight, Player
from forgod_raid.limits import MAX_BOSSES, PLAYERS
from forgod_raid.names import ABILITIES, AIMS, NONE, Ability, Aim


@inlined
def is_seen(enemy: Enemy) -> bool:
    return enemy.alive and not enemy.unseen


@compiled
def find_legal(fight: Fight) -> None:
    """Set each player's `aims` and `legal` for the next step."""
    urgent = NONE
    for slot in range(fight.boss_count, fight.enemy_count):
        add = fight.enemies[slot]
        if is_seen(add) and (urgent == NONE or _is_more_urgent(add, fight.enemies[urgent])):
            urgent = slot
    for player in fight.players:
        for boss in range(MAX_BOSSES):
            player.aims[boss] = boss if boss < fight.boss_count and is_seen(fight.enemies[boss]) else NONE
        player.aims[Aim.NEAREST], player.aims[Aim.URGENT] = _nearest_add(fight, player), urgent
        player.legal = _legal_uses(fight, player) if is_up(player) else 1


@inlined
def _is_more_urgent(add: Enemy, other: Enemy) -> bool:
    return add.fuse < other.fuse or (add.fuse == other.fuse and add.health < other.health)


@inlined
def _nearest_add(fight: Fight, player: Player) -> int:
    nearest, least = NONE, FAR
    for slot in range(fight.boss_count, fight.enemy_count):
        add = fight.enemies[slot]
        if is_seen(add) and distance_to(player, add.x, add.y) < least:
            nearest, least = slot, distance_to(player, add.x, add.y)
    return nearest


@inlined
def is_ready(fight: Fight, player: Player, ability: int) -> bool:
    """Whether it could use the ability once it has recovered."""
    numbers = player.kit.abilities[ability]
    return numbers.known and player.ready[ability] <= fight.tick and player.energy >= numbers.cost


@compiled
def _legal_uses(fight: Fight, player: Player) -> int:
    legal, aims = 1, 0
    for aim in range(AIMS):
        aims |= (player.aims[aim] != NONE) << aim
    if player.patient != NONE:
        legal |= 1 << use_of(Ability.REVIVE, player.patient)
    for ability in range(1, ABILITIES if player.recovers <= fight.tick else Ability.BLOCK + 1):
        if is_ready(fight, player, ability):
            choices = (
                1 if ability < Ability.STRIKE else aims if ability < Ability.HEAL else _seats(fight, player, ability)
            )
            legal |= choices << use_of(ability, 0)
    return legal


@inlined
def _seats(fight: Fight, player: Player, ability: int) -> int:
    """The seats that an aid can reach, as bits."""
    seats, reach = 0, player.kit.abilities[ability].reach
    for seat in range(PLAYERS):
        ally = fight.players[seat]
        seats |= (is_up(ally) != (ability == Ability.REVIVE) and distance_to(player, ally.x, ally.y) <= reach) << seat
    return seats


@inlined
def may_use(player: Player, ability: int, choice: int) -> bool:
    return player.legal >> use_of(ability, choice) & 1 == 1


@compiled
def is_legal(player: Player, action: int) -> bool:
    if not 0 <= action < ACTIONS or not player.legal >> action % USES & 1:
        return False
    return action // USES == STAY or (is_up(player) and action % USES < FIRST_REVIVE)


@compiled
def write_mask(player: Player, mask: Mask) -> None:
    for use in range(USES):
        mask[use] = player.legal >> use & 1
    for move in range(1, MOVES):
        row, kept = mask[move * USES : (move + 1) * USES], FIRST_REVIVE if is_up(player) else 0
        for use in range(kept):
            row[use] = mask[use]
        for use in range(kept, USES):
            row[use] = 0


@compiled
def random_action(player: Player, bits: Seed) -> int:
    """A legal action, drawn evenly."""
    count = 0
    for use in range(USES):
        count += (player.legal >> use & 1) * _moves_with(player, use)
    pick = below(bits, count)
    for use in range(USES):
        moves = (player.legal >> use & 1) * _moves_with(player, use)
        if pick < moves:
            return pick * USES + use
        pick -= moves
    return 0


@inlined
def _moves_with(player: Player, use: int) -> int:
    return MOVES if use < FIRST_REVIVE and is_up(player) else 1
