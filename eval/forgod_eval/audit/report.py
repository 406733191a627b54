"""The report: one HTML file that needs no other, and no network."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from forgod_env.names import Card
from forgod_env.ruleset.printing import format_yaml
from forgod_eval.amounts import percent
from forgod_eval.audit import plots, rush, wording
from forgod_eval.audit.conduct import BETRAYAL_RUSH, Conduct
from forgod_eval.audit.evidence import Evidence
from forgod_eval.audit.findings import MIN_GAMES, THRESHOLD
from forgod_eval.audit.results import POLICY, RUSH_ROUND, Lineup
from forgod_eval.statistics import CONFIDENCE


def render(evidence: Evidence) -> str:
    pages = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "percent": percent,
        "number": "{:,}".format,
        "span": wording.span,
        "card": wording.card_title,
    }
    ruleset, curve, matches = evidence.settings.ruleset, evidence.learning.curve, evidence.matches
    calm = {field: matches[Lineup(field, field)] for field in rush.FIELDS}
    return pages.get_template("report.html").render(
        audit=evidence,
        players=evidence.settings.players,
        ruleset=ruleset,
        changes=ruleset.overrides() and format_yaml(ruleset.overrides()),
        tests=rush.count_tests(ruleset),
        calm=calm,
        rusher_conduct=Conduct.of(matches[Lineup(rush.RUSHER, rush.VERDICT_FIELD)]),
        round_plots={
            field: Markup(plots.ending_rounds(matches[Lineup(rush.RUSHER, field)], calm[field], ruleset.max_rounds))
            for field in rush.FIELDS
        },
        endings_plot=curve and Markup(plots.learned_endings(curve)),
        length_plot=curve and Markup(plots.learned_length(curve, ruleset.max_rounds)),
        wording=wording,
        BETRAYAL=Card.BETRAYAL,
        BETRAYAL_RUSH=BETRAYAL_RUSH,
        CONFIDENCE=CONFIDENCE,
        MIN_GAMES=MIN_GAMES,
        POLICY=POLICY,
        RUSH_ROUND=RUSH_ROUND,
        THRESHOLD=THRESHOLD,
    )
