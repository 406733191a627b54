"""The report: one HTML file which needs no other file and no network."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from forgod_env.names import Card
from forgod_env.render.titles import title
from forgod_env.render.viewer import scripts
from forgod_env.ruleset import load_ruleset
from forgod_env.ruleset.printing import format_yaml
from forgod_eval.amounts import capital, counted, percent
from forgod_eval.audit.conduct import MOST
from forgod_eval.audit.document import Document, Unit, Verdict
from forgod_eval.audit.report import board, caveats, outline, plots, replays, rush, words


def render(document: Document) -> str:
    """Reads the replays that it shows. Its links expect them in `replays/`, and the data files, beside it."""
    ruleset = load_ruleset(document.rules)
    changes = ruleset.overrides()
    pages = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(counted=counted, percent=percent, name=title)
    pages.filters.update(capital=capital, figure=words.figure, span=words.span)
    pages.globals.update(board=board, caveats=caveats, outline=outline, plots=plots, replays=replays, rush=rush)
    pages.globals.update(words=words, Card=Card, MOST=MOST, Unit=Unit, Verdict=Verdict)
    pages.globals.update(
        document=document,
        survey=document.survey,
        shelf=replays.Shelf(),
        viewer=scripts("embed.js"),
        ruleset=ruleset,
        changes=format_yaml(changes) if changes else None,
        # The intent changes no rule.
        as_written=changes.keys() <= {"intent"},
    )
    return pages.get_template("report.html").render()
