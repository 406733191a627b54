"""What the templates of every report can use."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from forgod_core.amounts import capital, counted, percent
from forgod_eval.audit.document import Unit, Verdict
from forgod_eval.audit.report import caveats, plots, words


def environment(*packages: str) -> Environment:
    """A Jinja environment with the templates of those packages, and then the audit's."""
    pages = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, __package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(counted=counted, percent=percent)
    pages.filters.update(capital=capital, figure=words.figure, span=words.span)
    pages.globals.update(caveats=caveats, plots=plots, words=words, Unit=Unit, Verdict=Verdict)
    return pages
