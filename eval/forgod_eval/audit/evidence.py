"""All that an audit has measured, and the findings that follow from it."""

import shlex
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from forgod_agents.teaching import Stages
from forgod_env.names import Card
from forgod_eval.audit import rush
from forgod_eval.audit.conduct import ROUTES, Conduct, Route
from forgod_eval.audit.findings import Finding, gravest_first, judge
from forgod_eval.audit.folder import RULES, Folder
from forgod_eval.audit.learning import Learning
from forgod_eval.audit.results import POLICY, Lineup, Results
from forgod_eval.audit.rush import RUSHER, VERDICT_FIELD, Rush
from forgod_eval.statistics import Share
from forgod_train import Settings

FORMAT = 1
#: Whom the policy is played against.
POLICY_FIELDS = ("random", VERDICT_FIELD, RUSHER, POLICY)
#: A policy is a test of the rush only if it surely wins more than this share of its games against random players.
COMPETENT = 0.5


@dataclass(frozen=True)
class Evidence:
    settings: Settings
    folder: Folder
    learning: Learning
    matches: dict[Lineup, Results]

    @cached_property
    def rushes(self) -> dict[str, Rush]:
        """By field."""
        return {field: Rush.of(self.matches[Lineup(RUSHER, field)], self.settings.ruleset) for field in rush.FIELDS}

    @cached_property
    def rushes_by_card(self) -> dict[Card, Rush]:
        return rush.by_card(self.matches[Lineup(RUSHER, VERDICT_FIELD)], self.settings.ruleset)

    @cached_property
    def rush_without_betrayal(self) -> Rush:
        return rush.without_card(Card.BETRAYAL, self.matches[Lineup(RUSHER, VERDICT_FIELD)], self.settings.ruleset)

    @cached_property
    def policy_wins(self) -> dict[str, Share]:
        """By field."""
        return {field: Share.of(self.matches[Lineup(POLICY, field)].shares) for field in POLICY_FIELDS}

    @property
    def policy_is_competent(self) -> bool:
        return self.policy_wins["random"].low > COMPETENT

    @property
    def stages(self) -> Stages:
        return self.settings.stages(self.learning.steps)

    @cached_property
    def conduct(self) -> dict[str, Conduct | None]:
        """The policy's, by field."""
        return {field: Conduct.of(self.matches[Lineup(POLICY, field)]) for field in POLICY_FIELDS}

    @cached_property
    def routes(self) -> dict[Route, list[str]]:
        """The routes by which the policy ever won, each with what taught it."""
        used = {route for conduct in self.conduct.values() if conduct for route in conduct.routes}
        return {route: route.lessons(self.learning.taught) for route in ROUTES if route in used}

    @cached_property
    def field_findings(self) -> dict[str, Finding]:
        """Beating random players or a weak policy is no fault of the rules, so those fields have none."""
        return {
            field: self._judge(RUSHER, field, self.rushes[field], self.command(Lineup(RUSHER, field)))
            for field in ((VERDICT_FIELD, POLICY) if self.policy_is_competent else (VERDICT_FIELD,))
        }

    @cached_property
    def card_findings(self) -> dict[Card, Finding]:
        command = self._command(["audit", "--only-rush", VERDICT_FIELD], Lineup(RUSHER, VERDICT_FIELD))
        return {
            card: self._judge(card.word, VERDICT_FIELD, dealt, command) for card, dealt in self.rushes_by_card.items()
        }

    @property
    def answer(self) -> Finding:
        """To the question whether an early betrayal rush wins."""
        return self.field_findings[VERDICT_FIELD]

    def command(self, lineup: Lineup) -> str:
        """It plays the lineup's games again."""
        return self._command(["simulate", *self.folder.agents(lineup)], lineup)

    def document(self) -> dict[str, Any]:
        """`findings.json`. It holds no timing, so that an exact budget always gives the same one."""
        findings = gravest_first(self.field_findings.values(), self.card_findings.values())
        return {
            "format": FORMAT,
            "seed": self.settings.seed,
            "players": self.settings.players,
            "verdict": self.answer.verdict,
            "findings": [asdict(finding) for finding in findings],
            "matches": [self._summary(lineup) for lineup in self.matches],
            "policy": {
                "steps": self.learning.steps,
                **self.stages._asdict(),
                "taught": self.learning.taught.to_dict(),
                "routes": [self._route_summary(route, lessons) for route, lessons in self.routes.items()],
            },
            "rules": self.settings.ruleset.to_dict(),
        }

    def _summary(self, lineup: Lineup) -> dict[str, Any]:
        results = self.matches[lineup]
        wins = Share.of(results.shares)
        return lineup._asdict() | {
            "games": wins.games,
            "win_share": wins.value,
            "interval": [wins.low, wins.high],
            "unfinished": int((~results.finished).sum()),
            "median_round": results.median_round,
            "struck_early": float(results.struck_early.mean()),
            "reproduce": self.command(lineup),
        }

    def _route_summary(self, route: Route, lessons: list[str]) -> dict[str, Any]:
        shares = {field: conduct.routes.get(route, 0.0) for field, conduct in self.conduct.items() if conduct}
        return {"name": route.name, "taught": bool(lessons), "taught_by": lessons, "share_of_wins": shares}

    def _judge(self, subject: str, field: str, measured: Rush, command: str) -> Finding:
        players = self.settings.players
        return judge("rush", subject, field, measured.wins, players, command, measured.doubt(players))

    def _command(self, words: list[str], lineup: Lineup) -> str:
        options = {
            "--players": self.settings.players,
            "--games": len(self.matches[lineup]),
            "--seed": self.settings.seed,
            "--rules": self.folder.path / RULES,
        }
        return shlex.join(["forgod", *words, *(str(word) for option in options.items() for word in option)])
