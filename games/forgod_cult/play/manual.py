"""Help, and the rules in the numbers of the ruleset that is being played."""

from collections.abc import Iterator

from forgod_core.errors import BadInputError
from forgod_core.mistakes import did_you_mean
from forgod_cult.play.reading import normal
from forgod_cult.render.followers import introduce
from forgod_cult.render.scene import Scene
from forgod_cult.render.text import particulars
from forgod_cult.render.words import cost, counted, describe, listed, spelled

COMMANDS = {
    "hint": "what the adviser would do",
    "auto": "the adviser plays this fight, this day at home, or else one move",
    "auto crusade": "it plays until you are next home",
    "auto game": "it plays to the end",
    "auto fights": "it fights every room but the bosses', until you type this again",
    "dawn": "wait at home until dawn",
    "back": "leave the choice of a follower or a job",
    "look": "show the position again",
    "cult": "each follower, and all that you own",
    "all": "every choice here, and what stands in the way of each",
    "about": "and a name: what a building, card, enemy or anything else is",
    "rules": "the rules, on one screen",
    "save": "save now, although each move is saved anyway",
    "help": "this list",
    "quit": "stop, and continue later",
}
TYPING = "Type a choice's key, its name, or how its name begins. Commas join moves: cook, sermon, assign quince farm"


def welcome(scene: Scene) -> str:
    return (
        "You were dead, and something under the earth has lent you a second life. It wants a cult, and it wants "
        f"{counted(scene.rules.boss_count, 'heretic')} slain within {counted(scene.file.clock.days, 'day')}. "
        "Crusades bring goods and followers, and followers make you strong. They also eat, soil and doubt, "
        "whether or not you are there."
    )


def rules_of(scene: Scene) -> Iterator[tuple[str, str]]:
    file = scene.file
    clock, faith, hygiene, ages, combat = file.clock, file.faith, file.hygiene, file.followers, file.combat
    rules = {
        "Goal": f"Slay {scene.rules.boss_count} bosses by the end of day {clock.days}."
        + f" You lose with no followers, or when {file.collapse.dissenters} or more dissenters are the majority."
        * file.collapse.enabled,
        "Time": f"A day is {clock.ticks_a_day} ticks. An action at home takes {clock.home_action}, a room {clock.room},"
        f" and going home {clock.going_home}. At dawn followers work, eat, soil, doubt and age"
        f"{', but only while you are home' if clock.frozen_while_away else ', wherever you are'}.",
        "Hunger": f"Each eats a meal at dawn, and {file.hunger.fatal_after} missed in a row kill. Food must be cooked,"
        f" and you can lay up {file.cooking.meals_a_follower} meals a follower.",
        "Hygiene": f"It falls by {hygiene.decay} a follower each day. Under {hygiene.low}, each has a"
        f" {hygiene.sickness_chance}% daily chance of {hygiene.sickness_days} days' sickness, and no work.",
        "Faith": f"It falls by {faith.decay} a day, {faith.unfed} for each unfed, {faith.dissenter} for each dissenter,"
        f" {faith.bedless} for each without a bed and {faith.death} for a death. Under {faith.low}, one more dissents"
        f" each dawn, and leaves after {faith.leaves_after} days. Reaching {faith.restored} ends dissent.",
        "Followers": f"They stop work at {ages.elder_at} and die at {ages.dies_at}. {ages.dawns_for_loyalty} fed dawns"
        f" in a bed add one loyalty. Each makes {ages.talent}% more at the job of its talent.",
        "Crusade": f"You get a random weapon and curse, and cross {file.crusade.floors} floors to a boss. Cards last"
        f" until you are home. A fall costs {file.defeat.haul}% of the haul, {file.defeat.faith} faith and"
        f" {file.defeat.ticks} ticks.",
        "Fights": "Each enemy shows its next blow, and the beats until it lands. Your strike or curse lands on its last"
        f" beat, before that beat's blows. A dodge avoids all blows for {combat.dodge_beats} beats, and is ready"
        f" {combat.dodge_recovery} beats later. A kill restores {combat.fervor_a_kill} fervor.",
    }
    yield from rules.items()


def about(name: str, scene: Scene) -> list[tuple[str, str]]:
    """The entries and followers of that name, or else those whose names begin so."""
    known = [(each.name, introduce(each.number), ", ".join(particulars(each))) for each in scene.members]
    for item in scene.catalogue.values():
        needs = listed(map(spelled, getattr(item.entry, "needs", ())))
        facts = describe(item, scene.game.ruleset), cost(item) and f"costs {cost(item)}", needs and f"needs {needs}"
        known.append((item.name, item.key, "; ".join(filter(None, facts))))
    exact = [row for row in known if normal(row[0]) == name]
    if not (found := exact or [row for row in known if name and normal(row[0]).startswith(name)]):
        close = did_you_mean(name, (row[0] for row in known))
        raise BadInputError(f"Nothing is called {name!r}{close}." if name else "Type a name after it.")
    return [(heading, text) for _, heading, text in found]
