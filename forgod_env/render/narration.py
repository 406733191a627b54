"""Events, told a sentence each."""

from forgod_core.compiling.names import Name
from forgod_env.engine.actions import NO_SHAPE, TERMS
from forgod_env.engine.events import Event
from forgod_env.game import Game, Happening
from forgod_env.names import Direction, Shape, Side, Skill, Stat, Terrain
from forgod_env.render.story.clauses import counted
from forgod_env.render.titles import title
from forgod_env.render.tracks import spots
from forgod_env.ruleset import Ruleset
from forgod_env.ruleset.board import Hex
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind

Subjects = type[Name] | type[CardKind] | type[MonsterKind] | None

#: Each event's sentence, and what its `subject` names.
_SENTENCES: dict[Event, tuple[str, Subjects]] = {
    Event.ROUND: ("Round {amount} begins.", None),
    Event.TURN: ("{hero} begins a turn with {amount} movement.", None),
    Event.STEP: ("{hero} steps {subject} to {tile}.", Direction),
    Event.PLACED: ("{hero} is now at {tile}.", None),
    Event.ATTACK: ("{hero} attacks.", None),
    Event.SKILL: ("{hero} uses {subject}.", Skill),
    Event.HIT_HOLY: ("{hero} hits holy p{subject} for {amount}.", None),
    Event.HIT_CORRUPT: ("{hero} hits corrupt p{subject} for {amount}.", None),
    Event.HIT_MONSTER: ("{hero} hits the {subject} for {amount}.", MonsterKind),
    Event.HIT_CLONE: ("{hero} hits p{subject}'s clone for {amount}.", None),
    Event.CLONE_VANISHES: ("{hero}'s clone vanishes.", None),
    Event.TRAPPED: ("{hero} sets off p{subject}'s trap and takes {amount}.", None),
    Event.BURNED: ("The {subject} deals {hero} {amount}.", Terrain),
    Event.MAULED: ("The {subject} attacks {hero} for {amount}.", MonsterKind),
    Event.HEAL: ("{hero} heals {amount}.", None),
    Event.KILL: ("{hero} kills p{subject}.", None),
    Event.DEATH: ("{hero} dies.", None),
    Event.REVIVE: ("{hero} revives with {amount} HP.", None),
    Event.SLAY: ("{hero} slays the {subject}.", MonsterKind),
    Event.LOOT: ("{hero} takes a {subject}.", Shape),
    Event.LOOT_CORPSE: ("{hero} takes {offerings} from p{subject}'s corpse.", None),
    Event.TRAIN: ("{hero} trains {subject}, which rises by {amount}.", Stat),
    Event.TRADE: ("{hero} gives p{subject} {terms}.", None),
    Event.DRAW: ("{hero} draws {subject}.", CardKind),
    Event.GIVE: ("{hero} gives {shapes}.", None),
    Event.CARD: ("{hero} completes {subject}.", CardKind),
    Event.FAITH: ("{hero} gains {amount} faith.", None),
    Event.DEMON: ("{hero} gains {points}.", None),
    Event.TURN_CORRUPT: ("{hero} turns corrupt.", None),
    Event.DIE_RISES: ("{hero} raises the corruption die by {amount}.", None),
    Event.TURN_HOLY: ("{hero} turns holy.", None),
    Event.LEARN_SWORD: ("{hero} learns where the sword is.", None),
    Event.TAKE_SWORD: ("{hero} takes the sword.", None),
    Event.DROP_SWORD: ("{hero} drops the sword at {tile}.", None),
    Event.MONSTER_EFFECT: ("The {subject}'s sum of {amount} sets off its effect.", MonsterKind),
    Event.MONSTER_REVIVES: ("The {subject} revives on a sum of {amount}.", MonsterKind),
    Event.ENDING: ("{hero} brings about the {subject} ending.", Side),
}
#: The events whose `amount` is a tile.
AT_A_TILE = frozenset(event for event, (sentence, _) in _SENTENCES.items() if "{tile}" in sentence)
#: The names that the rulebook capitalises.
_TITLED = (Skill, Stat)


def narrate(game: Game, happening: Happening) -> str:
    """One of `game.events` as a sentence. It names the cards drawn, so it is for whoever may see everything."""
    return sentence_of(
        game.ruleset, happening, spots(game.rules[0].board)[happening.amount] if happening.event in AT_A_TILE else None
    )


def sentence_of(ruleset: Ruleset, happening: Happening, tile: Hex | None) -> str:
    """`tile` is the address for an event of `AT_A_TILE`."""
    event, seat, subject, amount = happening
    sentence, names = _SENTENCES[event]
    return sentence.format(
        hero=f"p{seat}",
        subject=_subject(ruleset, names, subject),
        amount=amount,
        points=counted(amount, "demon point"),
        offerings=counted(amount, "offering"),
        shapes=counted(amount, Shape(subject).word) if event == Event.GIVE else None,
        tile=tile and list(tile),
        terms=tell_terms(amount) if event == Event.TRADE else None,
    )


def _subject(ruleset: Ruleset, names: Subjects, subject: int) -> object:
    if names is None:
        return subject
    if issubclass(names, Name):
        return title(names(subject)) if names in _TITLED else names(subject).word
    return (ruleset.cards[subject] if names is CardKind else ruleset.monsters[subject]).title


def tell_terms(terms: int) -> str:
    """A trade's terms in words, such as "a circle for nothing"."""
    return " for ".join("nothing" if shape == NO_SHAPE else f"a {Shape(shape).word}" for shape in TERMS[terms])
