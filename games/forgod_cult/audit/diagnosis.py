"""The causes of the cult's findings, and its content."""

from collections.abc import Iterator, Sequence

from forgod_cult.audit.economy import having, lacks, sources
from forgod_cult.audit.hunters import BANNED, DEALT
from forgod_cult.ruleset import Ruleset
from forgod_eval.audit.document import Finding
from forgod_eval.audit.problems.diagnosis import Cause, Content, Diagnosis, Findings, fault_of

_CONTENT = {"weapons": "weapon", "doctrines": "doctrine", **{each: each[:-1] for each in BANNED}, **DEALT}
_FROZEN, _CYCLE = "pressure/frozen", "dominant/cycle"


def _cause(rules: Ruleset, finding: Finding, _findings: Findings) -> Cause:
    kind, subject, aspect, is_low = fault_of(finding)
    own = Cause(finding.id, finding.claim)
    match kind, subject, aspect:
        case "idle" | "farm", _, _:
            advice = (
                f"Give {subject} a {each}: an entry's `cost` is a sink, and its `add` a source."
                for each in lacks(rules, subject)
            )
            is_cycled = any(item in sources(rules, subject) for item in _cycle(rules))
            follows, said = (_CYCLE,) if is_cycled else (), tuple(advice) if aspect == "file" else ()
            return Cause(f"economy/{subject}", f"The {subject} is out of balance", follows=follows, advice=said)
        case "pressure", "never_home", _:
            return own._replace(follows=(_FROZEN,))
        case "loop", "preaching", _:
            return own._replace(follows=("idle/zeal/file", _CYCLE))
        case "weapon", _, "lead":
            return own._replace(keys=(f"weapons.{subject}.beats", f"weapons.{subject}.damage"))
        case "weapon", _, "niche":
            leads = tuple(f"weapon/{name}/lead" for name in rules.catalogue.numbers("weapons"))
            return Cause("weapon/niche", "Some weapons are never the safest", subject, leads)
        case "dominant", "reroll", _:
            return own._replace(follows=(f"weapon/{aspect}/lead",))
        case "moral", "ban", _ if not is_low:
            return own._replace(follows=(_CYCLE,))
        case "doctrine", _, _:
            side = rules.file.doctrines.get(subject) if aspect != "alike" else None
            return Cause(
                f"doctrine/{(pair := side.pair if side else subject)}", f"The doctrines on {pair} are no real choice"
            )
        case "dead_content", _, _:
            section = aspect or next(
                item.section for item in rules.catalogue.of(*BANNED, *DEALT) if item.name == subject
            )
            return Cause(f"{kind}/{section}", f"Nobody would miss some {_CONTENT[section]}s", subject)
    return own


def _cycle(rules: Ruleset) -> list[object]:
    return [*having(rules, "kill"), *having(rules, "revive")]


def _contents(rules: Ruleset, ids: Sequence[str]) -> Iterator[Content]:
    for item in rules.catalogue.of(*_CONTENT):
        word = _CONTENT[item.section]
        if word in ("weapon", "doctrine"):
            own = [f"{word}/{item.name}/{aspect}" for aspect in ("lead", "niche", "gain")]
        else:
            own = [f"dead_content/{item.name}", f"dead_content/{item.name}/{item.section}"]
        yield Content(word, item.name, [name for name in own if name in ids])


DIAGNOSIS = Diagnosis(cause=_cause, contents=_contents, has_original=True)
