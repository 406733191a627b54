"""The report: one HTML file which needs no other file and no network."""

from collections.abc import Mapping
from typing import Any

from forgod_core.games import is_built_in
from forgod_core.rules.printing import format_yaml
from forgod_eval.audit.document import Document, Doubt
from forgod_eval.audit.report import caveats, outline, words
from forgod_eval.audit.report.templating import environment


def render_page(
    package: str, document: Document, changes: dict[str, Any], values: Mapping[str, Any], filters: Mapping[str, Any]
) -> str:
    """The page `audit.html` of a game's package, which extends `report.html`. `changes` are the ruleset's overrides."""
    pages = environment(package)
    pages.filters.update(filters)
    pages.globals.update(
        topic=words.topic, is_contest=True, document=document, caveats=caveats, outline=outline, Doubt=Doubt
    )
    pages.globals["workplace"] = (
        "this report's folder" if is_built_in(document.env) else "the folder of the audit's command"
    )
    # The intent changes no rule.
    pages.globals.update(changes=format_yaml(changes) if changes else None, as_written=changes.keys() <= {"intent"})
    pages.globals["audited"] = "the rules as written" if pages.globals["as_written"] else "changed rules"
    pages.globals.update(values)
    return pages.get_template("audit.html").render()
