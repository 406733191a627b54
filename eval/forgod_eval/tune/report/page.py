"""The report: one HTML file with no script, which needs no other file and no network."""

from forgod_eval.audit.report.templating import environment
from forgod_eval.changes import value_text
from forgod_eval.compare import report as comparison
from forgod_eval.compare.report.outline import has_swung
from forgod_eval.tune.document import Tuning
from forgod_eval.tune.report import charts, outline


def render(document: Tuning) -> str:
    """The report as HTML. Its links expect it to lie in the tuning's folder."""
    pages = environment(__package__, comparison.__name__)
    pages.filters.update(value=value_text)
    pages.globals.update(document=document, groups=outline.groups(document))
    pages.globals.update(outline=outline, charts=charts, has_swung=has_swung)
    return pages.get_template("tuning.html").render()
