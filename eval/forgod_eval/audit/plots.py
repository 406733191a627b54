"""The report's plots, as SVG to put inside the page. Lines differ by their dashes and labels, not by colour alone."""

import io
from collections.abc import Sequence

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from forgod_eval.audit.learning import Point
from forgod_eval.audit.results import Results

#: Inches. Narrow enough that its text is still legible on a phone.
_SIZE = (3.7, 2.6)
_MAIN, _OTHER, _GRID = "#8f1d2c", "#44505c", "#e4e0d8"
_STYLE = matplotlib.RcParams(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "forgod",  # The same plot gets the same ids.
        "font.family": "sans-serif",
        "font.sans-serif": ["DejaVu Sans"],
        "font.size": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": _OTHER,
        "axes.grid": True,
        "axes.grid.axis": "y",
        "grid.color": _GRID,
        "legend.frameon": False,
        "lines.linewidth": 2,
    }
)


@matplotlib.rc_context(_STYLE)
def ending_rounds(with_rusher: Results, without: Results, max_rounds: int) -> str:
    """The share of games that have had an ending, round by round."""
    axes = _axes("Round", "Games ended")
    for results, label, colour, dashes in ((with_rusher, "one rusher", _MAIN, "-"), (without, "none", _OTHER, "--")):
        ended = np.bincount(results.rounds[results.finished], minlength=max_rounds + 1).cumsum() / len(results)
        axes.plot(ended, dashes, color=colour, label=label, clip_on=False, zorder=3)
    axes.set_xlim(0, max_rounds)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    return _svg(_as_shares(axes))


@matplotlib.rc_context(_STYLE)
def learned_endings(curve: Sequence[Point]) -> str:
    axes = _training_axes(curve, "Games")
    _plot_curve(axes, curve, "demon", "-o", _MAIN)
    _plot_curve(axes, curve, "angel", "--s", _OTHER)
    return _svg(_as_shares(axes))


@matplotlib.rc_context(_STYLE)
def learned_length(curve: Sequence[Point], max_rounds: int) -> str:
    axes = _training_axes(curve, "Mean rounds")
    _plot_curve(axes, curve, "rounds", "-o", _MAIN)
    axes.set_ylim(0, max_rounds)
    return _svg(axes)


def _axes(x_label: str, y_label: str) -> Axes:
    return Figure(_SIZE, layout="constrained").add_subplot(xlabel=x_label, ylabel=y_label)


def _training_axes(curve: Sequence[Point], y_label: str) -> Axes:
    axes = _axes("Training steps", y_label)
    axes.set_xlim(0, curve[-1].steps)
    axes.xaxis.set_major_locator(MaxNLocator(4))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    return axes


def _plot_curve(axes: Axes, curve: Sequence[Point], name: str, style: str, colour: str) -> None:
    """The last point is marked, so that a curve of only one can be seen."""
    steps, values = [point.steps for point in curve], [getattr(point, name) for point in curve]
    axes.plot(steps, values, style, color=colour, label=f"{name} ending", markevery=[-1], ms=4, clip_on=False, zorder=3)


def _as_shares(axes: Axes) -> Axes:
    axes.set_ylim(0, 1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1.02), ncols=2, borderaxespad=0, borderpad=0, handlelength=2.6)
    return axes


def _svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(text, format="svg", transparent=True, metadata=dict.fromkeys(["Creator", "Date", "Format", "Type"]))
    return "<svg" + text.getvalue().partition("<svg")[2]
