"""What a move in a fight, or the next dawn, will bring. None of it reads the game's own luck."""

from collections.abc import Iterator

from forgod_cult import slots
from forgod_cult.engine.events import EventKind
from forgod_cult.render.scene import Foe, Scene
from forgod_cult.render.words import counted, hits_all, listed, title
from forgod_cult.ruleset.catalogue import Item


def foresee_strike(scene: Scene, foe: Foe) -> str:
    weapon = scene.weapon.entry
    return _exchange(scene, {foe.place: scene.dealt(weapon.damage)}, weapon.beats)


def foresee_curse(scene: Scene, curse: Item, target: Foe) -> str:
    damage = dict[int, int]()
    for effect in curse.entry.effects:
        if (amount := (effect.damage or 0) * scene.counts.get(effect.per, 1)) and effect.chance == 100:
            for foe in scene.foes if hits_all(curse.entry, effect) else [target]:
                damage[foe.place] = damage.get(foe.place, 0) + scene.dealt(amount)
    return _exchange(scene, damage, scene.file.combat.curse_beats)


def foresee_dodge(scene: Scene) -> str:
    avoided = sum(foe.blow for foe in scene.foes if foe.countdown <= scene.file.combat.dodge_beats)
    return f"avoids {avoided} damage" if avoided else "avoids nothing"


def _exchange(scene: Scene, damage: dict[int, int], beats: int) -> str:
    """Only what is certain: cards may add to the damage, and a quick enemy may strike twice."""
    harm, may_repeat, results = 0, False, []
    for foe in scene.foes:
        dies = damage.get(foe.place, 0) >= foe.hp
        last_beat = beats - dies
        harm += foe.blow if foe.countdown <= last_beat else 0
        may_repeat |= foe.countdown + foe.item.entry.windup[0] <= last_beat
        if foe.place in damage:
            name = title(foe.item)
            results.append(f"kills {name}" if dies else f"leaves {name} at {foe.hp - damage[foe.place]}")
    taken = f"you take {harm}{' or more' if may_repeat else ''}" if harm else "unhurt"
    return "; ".join(filter(None, [listed(results), taken])) + (", ALL YOUR HP" if harm >= scene.crusade.hp else "")


def warnings_for_dawn(scene: Scene) -> Iterator[str]:
    """What would go wrong if the leader only waited. It is played out on a copy with other luck."""
    game, events = scene.game.resample(0), []
    while game.dawns == scene.game.dawns and slots.WAIT in game.legal_actions():
        game.step(slots.WAIT)
        events += [event.kind for event in game.events]
    stock, file = Scene(game).stock, scene.file
    if unfed := events.count(EventKind.UNFED):
        yield f"{unfed} will go hungry"
    if dead := events.count(EventKind.DIED):
        yield f"{dead} will die"
    if gone := events.count(EventKind.LEFT):
        yield f"{gone} will leave"
    for meter, risk in (("faith", "dissent"), ("hygiene", "sickness")):
        need = getattr(file, meter)
        if need.consequences and stock[meter] < need.low:
            yield f"{meter} will be {stock[meter]}, which breeds {risk}"
    if (bedless := len(scene.members) - scene.state.beds) > 0:
        yield f"{counted(bedless, 'follower')} without a bed"
    if game.is_over:
        yield "THE GAME ENDS"
