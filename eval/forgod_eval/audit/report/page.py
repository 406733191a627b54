"""The report: one HTML file which needs no other file and no network."""

from collections.abc import Mapping
from typing import Any

from forgod_core.pages import bundle
from forgod_core.rules.printing import format_yaml
from forgod_eval.audit.document import Document, Doubt
from forgod_eval.audit.report import outline, words
from forgod_eval.audit.report.templating import environment


def render_page(
    package: str,
    document: Document,
    changes: dict[str, Any],
    values: Mapping[str, Any],
    filters: Mapping[str, Any],
    viewer: str | None = None,
) -> str:
    """The page `audit.html` of a game's package, which extends `report.html`.

    `changes` are the ruleset's overrides, and `viewer` is the package whose scripts show its replays.
    """
    pages = environment(package)
    pages.filters.update(filters)
    pages.globals.update(topic=words.topic, is_contest=True, document=document, outline=outline, Doubt=Doubt)
    pages.globals.update(
        scripts=bundle(__package__, "report.js", *([(viewer, "embed.js")] if viewer else [])),
        workplace="this report's folder" if document.workplace == "." else "the folder of the audit's command",
        changes=format_yaml(changes) if changes else None,
        audited="the rules as written" if outline.is_as_written(changes) else "changed rules",
        as_written=outline.is_as_written(changes),
    )
    pages.globals.update(values)
    return pages.get_template("audit.html").render()
