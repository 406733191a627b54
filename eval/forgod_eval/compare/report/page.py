"""The report: one HTML file with no script, which needs no other file and no network."""

from forgod_eval.audit.report.plots import Axis
from forgod_eval.audit.report.templating import environment
from forgod_eval.compare.document import Change, Comparison, Status
from forgod_eval.compare.report import outline


def render(document: Comparison) -> str:
    """The report as HTML. Its one link expects `comparison.json` beside it."""
    pages = environment(__package__)
    pages.globals.update(document=document, outline=outline, Status=Status, axis_of=_axis_of)
    return pages.get_template("comparison.html").render()


def _axis_of(change: Change) -> Axis:
    """One axis for both sides, so that their dots can be compared."""
    sides = outline.sides(change)
    marks = (mark for side in sides for mark in (*side.values, side.reading.below, side.reading.above))
    return Axis.around(marks, sides[0].reading.unit)
