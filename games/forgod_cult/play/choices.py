"""Each action as a menu shows it: what to type, what it costs and does, and why it is not allowed."""

from collections.abc import Iterator
from dataclasses import dataclass

from forgod_cult import slots
from forgod_cult.engine.crusade import option_entry
from forgod_cult.engine.home import meals_to_cook
from forgod_cult.engine.maps import frontier
from forgod_cult.limits import CHOICES
from forgod_cult.names import Phase
from forgod_cult.play.forecasts import foresee_curse, foresee_dodge, foresee_strike
from forgod_cult.render.scene import Scene
from forgod_cult.render.text import particulars
from forgod_cult.render.words import amounts, cost, counted, describe, goods, listed, spelled, title
from forgod_cult.ruleset.catalogue import HOME_LISTS, LASTING, Item


@dataclass(frozen=True)
class Choice:
    action: int
    #: The shortest thing to type. At home it stays the same for a whole game.
    key: str
    label: str
    effect: str
    cost: str = ""
    #: What else may be typed for it.
    aliases: tuple[str, ...] = ()
    #: Why it would not be allowed.
    obstacle: str = "the ruleset's restriction forbids it"


def choices_of(scene: Scene) -> list[Choice]:
    """Those of this phase, legal or not."""
    return list(_MENUS[scene.game.phase](scene))


def question_of(scene: Scene) -> str:
    return prompt_of(scene) + " Or go back." * (scene.game.phase in (Phase.FOLLOWER, Phase.JOB))


def prompt_of(scene: Scene) -> str:
    state, clock = scene.state, scene.file.clock
    match scene.game.phase:
        case Phase.HOME:
            return f"What now? Each takes {counted(clock.home_action, 'tick')}, but departing none."
        case Phase.FOLLOWER:
            item = scene.catalogue.get(state.pending)
            return f"{title(item)}: {describe(item, scene.game.ruleset)}. Who?" if item else "Who gets another job?"
        case Phase.JOB:
            return f"Which job for {next(each.name for each in scene.members if each.slot == state.chosen)}?"
        case Phase.DOORS:
            return f"Which way? A room takes {counted(clock.room, 'tick')}."
        case Phase.OPTIONS:
            room = scene.catalogue[scene.crusade.room]
            return f"{title(room)}: {'buy what you like' if room.entry.kind == 'shop' else 'choose one'}."
        case Phase.BOSS_SLAIN:
            return "The boss is slain. Press on, or go home?"
    return "Your move."


def _at_home(scene: Scene) -> Iterator[Choice]:
    cooking = scene.file.cooking
    meals = int(meals_to_cook(scene.state, scene.rules))
    full = f"it needs food, and stops at {counted(cooking.meals_a_follower, 'meal')} a follower"
    cooked = f"turns {max(meals, 0)} food into meals"
    yield Choice(slots.COOK, "c", "cook", cooked, amounts(cooking.cost), (), _lack(scene, cooking.cost) or full)
    yield Choice(slots.ASSIGN, "a", "assign", "give a follower another job", obstacle="no adult has a free job to take")
    for key, item in enumerate(scene.catalogue.of(*HOME_LISTS), 1):
        name = scene.game.action_name(item.number)
        label = (item.name if item.section == "deeds" else name).replace("_", " ")
        effect = describe(item, scene.game.ruleset, scene.counts)
        yield Choice(item.number, str(key), label, effect, cost(item), (item.name,), _obstacle(scene, item))
    furthest = slots.REGION + frontier(scene.state, scene.rules)
    for key, region in enumerate(scene.catalogue.of("regions"), 1):
        is_furthest = region.number == furthest
        effect = f"a crusade against {scene.boss_of(region)}{', again' if scene.progress(region) == 1 else ''}"
        aliases = (region.name, f"d{key}", *(("depart", "crusade") if is_furthest else ()))
        label, obstacle = f"depart {region.name}".replace("_", " "), "the bosses of the region before it still stand"
        obstacle = obstacle if region.number > furthest else Choice.obstacle
        yield Choice(region.number, "d" if is_furthest else f"d{key}", label, effect, "", aliases, obstacle)
    yield Choice(slots.WAIT, "w", "wait", "or type dawn, to wait until then")


def _obstacle(scene: Scene, item: Item) -> str:
    state, entry, record = scene.state, item.entry, scene.rules.entries[item.number]
    owned = {each.name for each in scene.owned(*LASTING)}
    if record.banned:
        return Choice.obstacle
    if record.limit and state.owned[item.number] >= record.limit:
        return "you have it already" if record.limit == 1 else f"you have all {record.limit}"
    if (rival := scene.catalogue.get(record.rival)) and state.owned[rival.number]:
        return f"you have declared {title(rival)}"
    if missing := [name for name in entry.needs if name not in owned]:
        return f"it needs {listed(map(spelled, missing))}"
    if not record.limit and (wait := state.ready[item.number - slots.DEED] - state.day) > 0:
        return f"it is ready again after {counted(wait, 'dawn')}"
    if record.revives and not scene.cult.dead:
        return "nobody is dead"
    return _lack(scene, entry.cost) or ("nobody can be chosen for it" if record.target else Choice.obstacle)


def saving_for(scene: Scene) -> list[Item]:
    """What only its cost stands in the way of, at home."""
    items = scene.catalogue.of(*HOME_LISTS)
    return [item for item in items if _obstacle(scene, item) == _lack(scene, item.entry.cost)]


def _lack(scene: Scene, price: dict[str, int]) -> str:
    crusade = scene.crusade
    held = goods(crusade.haul) | {"hp": crusade.hp - 1, "fervor": crusade.fervor} if scene.is_away else scene.stock
    short = amounts({good: max(amount - int(held[good]), 0) for good, amount in price.items()})
    return short and f"you lack {short}"


def _followers(scene: Scene) -> Iterator[Choice]:
    for member in scene.members:
        effect, obstacle = ", ".join(particulars(member)), "that follower cannot be chosen for this"
        yield Choice(slots.FOLLOWER + member.slot, str(member.slot + 1), member.name, effect, obstacle=obstacle)


def _jobs(scene: Scene) -> Iterator[Choice]:
    talent = next(each.talent for each in scene.members if each.slot == scene.state.chosen)
    for key, job in enumerate(scene.catalogue.of("jobs"), 1):
        bonus = f"; +{scene.file.followers.talent}% for its talent" if job is talent else ""
        effect = describe(job, scene.game.ruleset) + bonus
        yield Choice(job.number, str(key), title(job), effect, obstacle="it has that job, or no place there is free")


def _doors(scene: Scene) -> Iterator[Choice]:
    near, far = (scene.floors.get(scene.crusade.floor + ahead, []) for ahead in (1, 2))
    for room in near:
        beyond = listed(dict.fromkeys(far[door].kind.word for door in room.exits), "or")
        effect, door = room.kind.word + (beyond and f", then {beyond}"), room.column + 1
        aliases = (room.kind.word,) if room.is_reachable else ()
        yield Choice(slots.DOOR + room.column, str(door), f"door {door}", effect, "", aliases, "no way leads there")
    if not near:
        yield Choice(slots.DOOR, "1", "door 1", f"fight {scene.boss_of(scene.region)}", aliases=("boss",))
    yield _go_home(scene)


def _go_home(scene: Scene) -> Choice:
    effect = "bring the haul home" + (", and lose your cards" if scene.crusade.cards else "")
    return Choice(slots.GO_HOME, "h", "go home", effect, counted(scene.file.clock.going_home, "tick"), ("home",))


def _after_boss(scene: Scene) -> Iterator[Choice]:
    boss = scene.boss_of(scene.catalogue[slots.REGION + frontier(scene.state, scene.rules)])
    healed = "healed and " if scene.file.crusade.press_on_heals else ""
    yield Choice(slots.PRESS_ON, "p", "press on", f"a new map, {healed}with your weapon and cards, to {boss}")
    yield _go_home(scene)


def _fight(scene: Scene) -> Iterator[Choice]:
    curse, combat, is_duel = scene.curse, scene.file.combat, len(scene.foes) == 1
    for foe in scene.foes:
        number, beats = foe.place + 1, counted(scene.weapon.entry.beats, "beat")
        aliases = (f"s{number}", foe.item.name, f"strike {foe.item.name}", *(("s", "strike") if is_duel else ()))
        yield Choice(
            slots.STRIKE + foe.place, str(number), f"strike {number}", foresee_strike(scene, foe), beats, aliases
        )
    if curse:
        is_alone = is_duel or curse.entry.target != "enemy"
        price = ", ".join(filter(None, [counted(combat.curse_beats, "beat"), cost(curse)]))
        for foe in scene.foes[:1] if is_alone else scene.foes:
            numbers = [each.place + 1 for each in scene.foes] if is_alone else [foe.place + 1]
            key, label = ("c", "curse") if is_alone else (f"c{numbers[0]}", f"curse {numbers[0]}")
            aliases = (f"curse {foe.item.name}", *(f"{verb}{number}" for number in numbers for verb in ("c", "curse ")))
            obstacle = _lack(scene, curse.entry.cost) or Choice.obstacle
            yield Choice(slots.CAST + foe.place, key, label, foresee_curse(scene, curse, foe), price, aliases, obstacle)
    wait = scene.crusade.dodge_wait
    obstacle = f"it is ready in {counted(wait, 'beat')}" if wait else Choice.obstacle
    yield Choice(slots.DODGE, "d", "dodge", foresee_dodge(scene), counted(combat.dodge_beats, "beat"), (), obstacle)


def _options(scene: Scene) -> Iterator[Choice]:
    for index in range(CHOICES):
        if item := scene.catalogue.get(option_entry(scene.state, index)):
            effect = describe(item, scene.game.ruleset, scene.counts)
            obstacle = "it is sold" if scene.crusade.taken[index] else _lack(scene, item.entry.cost) or Choice.obstacle
            label = item.name.replace("_", " ")
            yield Choice(slots.OPTION + index, str(index + 1), label, effect, cost(item), (), obstacle)
    yield Choice(slots.DECLINE, "l", "leave", "walk on")


_MENUS = {
    Phase.HOME: _at_home,
    Phase.FOLLOWER: _followers,
    Phase.JOB: _jobs,
    Phase.DOORS: _doors,
    Phase.FIGHT: _fight,
    Phase.OPTIONS: _options,
    Phase.BOSS_SLAIN: _after_boss,
}
