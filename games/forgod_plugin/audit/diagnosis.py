"""The causes of For God's findings, and its content. They follow from what a claim is about, under any ruleset."""

from collections.abc import Iterator, Sequence

from forgod_agents import PRESETS
from forgod_agents.presets import preset
from forgod_core.amounts import capital
from forgod_env.names import CLASS_SKILLS, HeroClass, Side, Skill
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.document import Finding, Kind
from forgod_eval.audit.problems.diagnosis import (
    STALLING,
    Cause,
    Content,
    Diagnosis,
    Findings,
    claims_on,
    fault_of,
    usual_cause,
)
from forgod_plugin.audit.claims.kinds.pace import FIELD
from forgod_plugin.audit.games.content import cards_of, cards_on, monsters_of
from forgod_plugin.audit.games.roster import commitment
from forgod_plugin.audit.populations.hunters import RUNNERS
from forgod_plugin.changes import in_words

_EARLY = Cause(Kind.RUSH, "Games are won too early")
_LATE = STALLING._replace(keys=("deck.draw_every",))


def favoured_side(kind: str, subject: str) -> Side | None:
    """The ending that a fault shows to be the easier, if it is a fault of that sort."""
    if kind == Kind.ENDING and subject in Side.words():
        return next(side for side in Side if side.word != subject)
    if kind not in (Kind.DOMINANT, Kind.DEAL):
        return None
    if subject in PRESETS:
        return commitment(preset(subject))
    return next((side for side in Side if subject in (side.word, RUNNERS[side].name)), None)


def _cause(rules: Ruleset, finding: Finding, findings: Findings) -> Cause:
    kind, subject = finding.kind, finding.subject
    if (side := favoured_side(kind, subject)) is not None:
        return Cause(f"route/{side.word}", f"The {side.word} route is too strong")
    match kind, subject:
        case Kind.RUSH, _:
            return _EARLY._replace(culprit=title(subject, rules) if subject in rules.cards.by_word else None)
        case Kind.ENDING, "length":
            early = findings.get(f"{Kind.RUSH}/{FIELD}")
            return _EARLY if early and 2 * early.effect >= finding.effect else _LATE
        case Kind.STALL, _:
            return _LATE
        case Kind.CLASS, _:
            state = "lag" if fault_of(finding).is_low else "lead"
            return Cause("classes", "The classes are unequal", f"{subject}s {state}")
        case Kind.ENCOUNTER, _ if finding.aspect == "free_death":
            return Cause("dying", "Dying to a monster is as quick as retreating", title(subject, rules))
        case Kind.ENCOUNTER, _:
            return Cause("fights", "Monsters ask too little of a hero", title(subject, rules))
        case (Kind.LOOP, "hand" | "cards" | "offerings" | "offer" | "score") | (Kind.FARM, "dying"):
            return Cause("hands", "Hands stall: too few cards are ever completed")
        case Kind.LOOP, _:
            return Cause("training", "Hunting and training pay too little")
        case Kind.COLLUSION | Kind.KINGMAKER, _:
            return Cause("alliances", "Helping a rival decides too much")
        case Kind.DEAL | Kind.DOMINANT | Kind.FARM | Kind.DEAD_CONTENT, _:
            return _content(rules, finding, findings)
    return usual_cause(finding)


def _content(rules: Ruleset, finding: Finding, findings: Findings) -> Cause:
    word, is_weak = finding.subject, finding.kind == Kind.DEAD_CONTENT
    sorts = {"cards": rules.cards.by_word, "skills": Skill.words(), "monsters": rules.monsters.by_word}
    if not (sort := next((sort for sort, words in sorts.items() if word in words), None)):
        roles = (f"{kind}/{word}" for kind in (Kind.RUSH, Kind.STALL, Kind.COLLUSION))
        return usual_cause(finding)._replace(follows=(*roles,))  # A player may win too much by what it was made for.
    words = f"{capital(sort)} are worth too {'little' if is_weak else 'much'}"
    return Cause(
        f"{'weak' if is_weak else 'strong'}/{sort}",
        words,
        title(word, rules),
        (*_wholes(rules, word, is_weak, findings),),
    )


def _wholes(rules: Ruleset, word: str, is_weak: bool, findings: Findings) -> Iterator[str]:
    """The findings of which a card's, a skill's or a monster's worth would be a part."""
    if word in Skill.words():
        owner = findings.get(f"{Kind.CLASS}/{HeroClass(Skill.of(word) // CLASS_SKILLS).word}")
        yield from [owner.id] if owner and fault_of(owner).is_low == is_weak else []
    elif word in rules.cards.by_word and not is_weak:
        yield f"{Kind.RUSH}/{word}"
    elif not is_weak:
        for card in reversed(cards_on(rules, word)):
            yield from (f"{kind}/{card.word}" for kind in (Kind.RUSH, Kind.DEAL, Kind.DOMINANT))


def _contents(rules: Ruleset, ids: Sequence[str]) -> Iterator[Content]:
    cards, monsters = [card.word for card in cards_of(rules)], [monster.word for monster in monsters_of(rules)]
    for kind, words in {"card": cards, "class": HeroClass.words(), "skill": Skill.words(), "monster": monsters}.items():
        yield from (Content(kind, title(word, rules), claims_on(word, ids)) for word in words)


DIAGNOSIS = Diagnosis(cause=_cause, contents=_contents, has_original=True, in_words=in_words)
