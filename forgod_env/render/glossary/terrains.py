"""What a step onto each terrain costs, and what happens there."""

from forgod_env.names import Ability, Terrain
from forgod_env.render.glossary.monsters import present
from forgod_env.render.glossary.phrases import sentences
from forgod_env.ruleset import Ruleset

TERRAINS = (*(terrain for terrain in Terrain if terrain >= Terrain.PLAIN), Terrain.MOUNTAIN, Terrain.LAKE, Terrain.LAIR)

_WILD = "Only a throw or a push leads there. A hero who starts a turn there enters the nearest free tile."
_UNWALKABLE = {
    Terrain.MOUNTAIN: _WILD,
    Terrain.LAKE: _WILD,
    Terrain.LAIR: "Nobody enters it, even while its monster is dead.",
}


def _fire(ruleset: Ruleset) -> str:
    damage = ruleset.terrain.fire.damage
    quenchers = [f"the {monster.title}" for monster in present(ruleset) if monster.sheet.can(Ability.QUENCH)]
    if not damage:
        return "It does no damage."
    unless = f", unless {' or '.join(quenchers)} is dead" if quenchers else ""
    return f"It deals {damage} to a holy hero who enters it or starts a turn there{unless}."


def _effects(ruleset: Ruleset) -> dict[Terrain, str]:
    village, castle_damage = ruleset.terrain.village, ruleset.castle.holy_entry_damage
    if ruleset.board.swap_on_landmarks:
        if_taken = "Stepping onto it swaps you with a hero who is there, unless that hero is barred from your tile."
    else:
        if_taken = "A hero who stands on it blocks it."
    return {
        Terrain.HILL: "Climbing from other terrain needs that much, and takes all the movement left.",
        Terrain.FIRE: _fire(ruleset),
        Terrain.VILLAGE: f"Ending a turn there heals {village.heal_own} in your class's village, and "
        f"{village.heal_other} in another.",
        Terrain.TEMPLE: "A corrupt hero without the sword is barred. The sword's holder brings about the demon "
        f"ending by entering. {if_taken}",
        Terrain.CASTLE: sentences(
            castle_damage and f"It deals {castle_damage} to a holy hero who enters it.",
            "The sword starts there."
            if ruleset.sword.start == "castle"
            else "A corrupt hero there learns where the sword is.",
            if_taken,
        ),
    }


def text(ruleset: Ruleset, terrain: Terrain) -> str:
    if terrain in _UNWALKABLE:
        return _UNWALKABLE[terrain]
    return sentences(f"A step costs {getattr(ruleset.terrain, terrain.word).cost}.", _effects(ruleset).get(terrain, ""))
