"""A raid's audit as a page, and as a few lines."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from forgod_core.amounts import counted, percent
from forgod_core.errors import BadInputError
from forgod_core.rules.printing import format_yaml
from forgod_core.validation import Model, plain
from forgod_eval.audit.report import terminal
from forgod_eval.audit.report.page import render_page
from forgod_eval.audit.report.words import Topic, topic
from forgod_raid.audit.charts import deaths_chart
from forgod_raid.audit.document import RaidDocument
from forgod_raid.audit.statics import SHORT_GAP
from forgod_raid.render import viewer
from forgod_raid.replay import Replay
from forgod_raid.ruleset import Boss, load_ruleset
from forgod_raid.ruleset.encounter import responses

_TOPICS = {
    "unbeatable": Topic("Difficulty", "Can experts clear it one time in five?"),
    "dodge_only": Topic("Sign 1: dodging alone", "Does one well-timed dodge answer every pattern?"),
    "tank_optional": Topic("Sign 2: the tank", "Can a party do without one?"),
    "support_optional": Topic("Sign 3: support", "Can a party do without it?"),
    "no_burst": Topic("Sign 4: burst", "Is steady damage enough?"),
    "free_revive": Topic("Sign 5: revival", "Can a player be revived at no risk?"),
    "stall": Topic("Sign 6: stalling", "Does a slow, safe party win in the end?"),
    "idle_adds": Topic("Sign 7: adds and other bosses", "Can any be ignored?"),
    "vague_signature": Topic("Sign 8: the signature", "Does it have one problem, one solution and one way to fail?"),
    "attempts": Topic("Attempts", "Do average players need about as many as you intend?"),
    "duration": Topic("Duration", "Does their median clear take about as long as you intend?"),
    "failure_causes": Topic("Causes of failure", "Do they wipe to what you intend?"),
    "demand": Topic("Role demand", "Are the role totals that you state about the best?"),
    "risk": Topic("Risk of a revive", "Is it in the band that you state?"),
    "luck": Topic("Luck", "Does skill outweigh loot?"),
    "safe_spot": Topic("Safe spot", "Can a party win without moving?"),
    "kiting": Topic("Kiting", "Can a party win by running from the boss?"),
    "revive_chain": Topic("Revive chain", "Can a party win by dying and reviving?"),
    "burn": Topic("Burn", "Can a party win on damage alone?"),
    "dps_check": Topic("DPS check", ""),
}


def _answers(document: RaidDocument) -> Iterator[str]:
    if document.checklist:
        failing, unsure = ([each for each in document.checklist if each.status == word] for word in ("fails", "open"))
        named = [
            f"{word}: {', '.join(f'{each.id} {each.name}' for each in own)}"
            for word, own in (("Failing", failing), ("Open", unsure))
            if own
        ]
        yield ". ".join([f"{len(document.checklist) - len(failing) - len(unsure)} of the 10 checks hold", *named]) + "."
    if document.skills:
        yield f"Clears: {', '.join(f'{each.skill} {percent(each.clears)}' for each in document.skills)}."
    if not document.checklist:
        yield "A run is tested only for whether it can be finished. Audit each boss alone for the signs and its intent."


def _notes(document: RaidDocument) -> Iterator[str]:
    if not document.skills:
        return
    experts = document.skills[-1]
    if experts.shortest_gap is not None and experts.shortest_gap < SHORT_GAP:
        yield f"New things come as little as {experts.shortest_gap:.0f} s apart; {SHORT_GAP} s is advised."
    if experts.casts_held:
        yield f"{counted(experts.casts_held, 'cast')} in {experts.games:,} fights of experts had to wait for room."


def summary(document: RaidDocument) -> str:
    return terminal.summary(document, [*_answers(document), *_notes(document)])


def render(document: RaidDocument, folder: Path) -> str:
    embedded: dict[str, str] = {}

    @cache
    def offer(path: str) -> tuple[str, Replay] | tuple[None, None]:
        """The id of the element that will hold that replay, and the replay, if it can be read."""
        try:
            embedded[name := f"replay-{len(embedded)}"] = viewer.packed(replay := Replay.load(folder / path))
        except BadInputError:
            return None, None
        return name, replay

    ruleset = load_ruleset(document.rules)
    values = {
        "topic": lambda kind: _TOPICS.get(kind) or topic(kind),
        "is_contest": False,
        "audited": document.name,
        "answers": list(_answers(document)),
        "notes": list(_notes(document)),
        "ruleset": ruleset,
        "boss": ruleset if isinstance(ruleset, Boss) else None,
        "text": format_yaml(document.rules),
        **{"offer": offer, "embedded": embedded, "deaths_chart": deaths_chart, "responses": responses},
    }
    return render_page(__package__, document, {}, values, {"flow": _flow, "clock": _clock, "zip": zip}, viewer.__name__)


def _flow(entry: object) -> str:
    """A pattern's or an enemy's keys, as its file has them."""
    keys = entry.model_dump(exclude_defaults=True, exclude={"patterns"}) if isinstance(entry, Model) else entry
    return str(
        yaml.safe_dump(plain(keys, ""), default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)
    ).strip()[1:-1]


def _clock(seconds: float | None) -> str:
    return "\N{EN DASH}" if seconds is None else "{}:{:02}".format(*divmod(round(seconds), 60))
