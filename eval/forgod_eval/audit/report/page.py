"""The report: one HTML file which needs no other file and no network."""

from pathlib import Path

from forgod_env.names import Card
from forgod_env.render.viewer import scripts
from forgod_env.ruleset import load_ruleset
from forgod_env.ruleset.printing import format_yaml
from forgod_eval.audit.document import Document, Doubt
from forgod_eval.audit.report import board, caveats, outline, replays, rush
from forgod_eval.audit.report.templating import environment
from forgod_eval.audit.survey.conduct import MOST


def render(document: Document, folder: Path) -> str:
    """Reads the replays that it shows from the audit's folder, where its links expect the page to be."""
    ruleset = load_ruleset(document.rules)
    changes = ruleset.overrides()
    pages = environment()
    pages.globals.update(board=board, caveats=caveats, outline=outline, replays=replays, rush=rush)
    pages.globals.update(Card=Card, Doubt=Doubt, MOST=MOST)
    pages.globals.update(
        document=document,
        survey=document.survey,
        shelf=replays.PageReplays(folder),
        viewer=scripts("embed.js"),
        ruleset=ruleset,
        changes=format_yaml(changes) if changes else None,
        # The intent changes no rule.
        as_written=changes.keys() <= {"intent"},
    )
    return pages.get_template("report.html").render()
