"""For God's report."""

from functools import partial
from pathlib import Path

from forgod_env.names import Card
from forgod_env.render import viewer
from forgod_env.render.titles import title
from forgod_env.ruleset import load_ruleset
from forgod_eval.audit.report.page import render_page
from forgod_plugin.audit.document import ForGodDocument
from forgod_plugin.audit.report import board, caveats, charts, players, replays, rush
from forgod_plugin.audit.survey.conduct import MOST


def render(document: ForGodDocument, folder: Path) -> str:
    """Reads the replays that it shows from the audit's folder, where its links expect the page to be."""
    ruleset = load_ruleset(document.rules)
    changes = ruleset.overrides()
    modules = {"board": board, "charts": charts, "players": players, "replays": replays, "rush": rush}
    values = {"survey": document.survey, "ruleset": ruleset, "missed": list(caveats.caveats(document))}
    pieces = {"page_replays": replays.PageReplays(folder), "Card": Card, "MOST": MOST}
    return render_page(
        __package__,
        document,
        changes,
        modules | values | pieces,
        {"name": partial(title, ruleset=ruleset)},
        viewer.__name__,
    )
