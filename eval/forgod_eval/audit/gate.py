"""An audit as a test: whether it confirms a fault of some kinds, rules them all out, or has too little evidence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from forgod_core.errors import BadInputError
from forgod_core.games import GameLike, GameSpec
from forgod_core.mistakes import did_you_mean
from forgod_eval.audit.budget import AuditBudget, rounded
from forgod_eval.audit.claims.claim import is_named
from forgod_eval.audit.document import Kind, Verdict
from forgod_eval.audit.folder import RUN_FOLDER, AuditFolder, AuditRecord
from forgod_eval.audit.plugin import audit_plugin
from forgod_eval.audit.proof.power import games_to_answer
from forgod_eval.audit.proof.tolerance import is_rare, is_tolerable, is_unseen, lacks_training

ANY = "any"
#: An audit whose minutes ran out before its proof says nothing of what is enough, so it gets this many times as much.
_LONGER = 10


def kinds_named(option: str, given: Iterable[str], game: GameSpec, ruleset: object, players: int | None) -> list[str]:
    """The kinds in a user's words. One on which the ruleset has no claim is refused, as no budget could test it."""
    words = dict.fromkeys(word.strip().lower() for each in given for word in each.split(","))
    players = game.count_players(ruleset, players)
    ids = audit_plugin(game).claim_ids(ruleset, players, 0) if words else []
    known = [*dict.fromkeys([*map(str, Kind), *(name.partition("/")[0] for name in ids)]), ANY]
    for word in words:
        if word not in known:
            raise BadInputError(f"{option}: {word!r} is not one of {', '.join(known)}{did_you_mean(word, known)}")
        if word != ANY and not any(is_named(name, [word]) for name in ids):
            raise BadInputError(f"{option}: these rules have nothing that a claim of the kind {word!r} could be about")
    return [ANY] if ANY in words else list(words)


@dataclass(frozen=True)
class Gate:
    """What an audit shows of the claims that `names` name. Each is in one of the lists, by its id."""

    folder: AuditFolder
    names: Sequence[str]
    confirmed: list[str]
    cleared: list[str]
    #: The claims that are undecided, but surely within the tolerance or about what hardly ever happens.
    tolerated: list[str]
    #: The other undecided ones, and the untested.
    open: list[str]

    @classmethod
    def of(cls, audit: Path, names: Sequence[str], env: GameLike = None) -> "Gate":
        """The gate on the audit in that folder. `names` are kinds, ids or `any`. It plays no game."""
        folder = AuditFolder.open(Path(audit), env=env)
        proof, ledger = folder.evidence()
        probes = [probe for probe in proof.probes if ANY in names or is_named(probe.claim.id, names)]
        verdicts = {probe: probe.settle(ledger)[0] for probe in probes}
        tolerable = {probe for probe in probes if is_tolerable(probe, ledger)}
        # Where every claim of a kind lacks games, as when none finishes, that kind has not been tested.
        tested = {probe.claim.kind for probe in tolerable}
        gate = cls(folder, names, [], [], [], [])
        for probe, verdict in verdicts.items():
            if verdict != Verdict.UNDECIDED:
                group = gate.confirmed if verdict == Verdict.CONFIRMED else gate.cleared
            elif probe in tolerable or (probe.claim.kind in tested and is_rare(probe, ledger)):
                group = gate.tolerated
            else:
                group = gate.open
            group.append(probe.claim.id)
        gate.open.extend(name for name in folder.unmade if ANY in names or is_named(name, names))
        return gate

    @property
    def passed(self) -> bool:
        """An unfinished audit never passes: it may lack claims, and may yet confirm one that it tolerates."""
        return self.folder.journal.complete and bool(self.cleared or self.tolerated) and not self.confirmed + self.open

    def need_training(self) -> list[str]:
        """The open claims that lack better players, and not only games."""
        proof, ledger = self.folder.evidence()
        probes = [probe for probe in proof.probes if probe.claim.id in self.open]
        return [probe.claim.id for probe in probes if lacks_training(probe, ledger)]

    def next_audit(self) -> AuditRecord | None:
        """An audit that should pass or fail where this one does neither. It is this one, if that is unfinished.

        None if more games would not help, because hardly any bears on some kind that is open.
        """
        record, plugin = self.folder.record, audit_plugin(self.folder.game)
        if self.folder.journal.out_of_time:
            return record.model_copy(update={"budget": record.budget.part(_LONGER)})
        if not self.folder.journal.complete:
            return record
        proof, ledger = self.folder.evidence()
        kinds = {name.partition("/")[0] for name in self.open}
        if kinds - {
            probe.claim.kind for probe in proof.probes if not (is_rare(probe, ledger) or is_unseen(probe, ledger))
        }:
            return None
        focus = tuple(dict.fromkeys(name for name in (*record.focus, *self.names) if name != ANY))
        # Other players may open any of the claims again.
        needed = games_to_answer(proof, ledger, {*self.cleared, *self.tolerated, *self.open}, focus)
        spent = sum(evidence.spent for evidence in ledger.values())
        games = rounded(max(needed, 2 * spent) / plugin.proof_games)
        rounds = (each for population in self.folder.populations for each in population.rounds)
        trained = sum(hunt.steps for each in rounds for hunt in each.hunts.values())
        # More games do nothing for populations that differ, or are still learning.
        steps = record.budget.steps or trained or 1
        if proof.margin.learning or self.need_training():
            steps = rounded(max(2 * trained, steps, plugin.enough_steps))
        return record.model_copy(update={"budget": AuditBudget(games=games, steps=steps), "focus": focus})

    def next_command(self, out: Path) -> list[object] | None:
        """The words that run the `next_audit`, for a user who calls this one's folder `out`."""
        if (record := self.next_audit()) is None:
            return None
        folder = out if record == self.folder.record else out.parent / RUN_FOLDER.folder_for(record).name
        return [*self.folder.command(record, folder, out), "--fail-on", *self.names]
