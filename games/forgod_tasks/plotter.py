"""A script that reads a benchmark's result as JSON, and writes its plot as a PNG file."""

import json
import sys
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_LONGEST_NAME = 28
_MARKERS = "osD^vPX"


def draw(document: dict[str, Any]) -> Figure:
    methods, tasks = document["methods"], [task["name"] for task in document["tasks"]]
    heights = 0.3 * len(methods) + 0.4, len(tasks) * (0.08 * len(methods) + 0.2)
    figure = Figure((9, sum(heights) + 1.6), layout="constrained")
    overall, by_task = figure.subplots(2, sharex=True, height_ratios=heights)
    for number, method in enumerate(methods):
        style = {"color": f"C{number}", "marker": _MARKERS[number % len(_MARKERS)]}
        _overall(overall, number, method, style)
        for task, result in method["tasks"].items():
            scores = [run["score"] for run in result["runs"]]
            place = tasks.index(task) + 0.7 * ((number + 0.5) / len(methods) - 0.5)
            fill = "none" if result["reads"] == "view" else "full"
            by_task.plot(scores, [place] * len(scores), linewidth=0.8, markersize=5, fillstyle=fill, **style)
    _label(overall, [method["name"] for method in methods], "Interquartile mean, with its 95% interval")
    _label(by_task, tasks, "Each run. A hollow mark read its seat's view, and not just the task's observation")
    for row in range(0, len(tasks), 2):
        by_task.axhspan(row - 0.5, row + 0.5, color="0.95", zorder=0)
    caveat = "" if document["standard"] else "; not the standard number of episodes"
    by_task.set_xlabel(f"Score: random play is 0, and the most that a task pays is 1{caveat}")
    return figure


def _overall(axes: Axes, row: int, method: dict[str, Any], style: dict[str, Any]) -> None:
    if method["iqm"] is None:
        axes.plot([0], [row], **style, clip_on=False, transform=axes.get_yaxis_transform())
        note = f"none: it played {len(method['tasks'])} of the tasks"
        axes.text(0.05, row, note, va="center", color="0.35", transform=axes.get_yaxis_transform())
        return
    if method["interval"]:
        axes.plot(method["interval"], [row, row], color=style["color"], linewidth=9, alpha=0.35, solid_capstyle="butt")
    reads_views = any(result["reads"] == "view" for result in method["tasks"].values())
    axes.plot([method["iqm"]], [row], fillstyle="none" if reads_views else "full", **style)


def _label(axes: Axes, names: list[str], title: str) -> None:
    short = [name if len(name) <= _LONGEST_NAME else f"..{name[2 - _LONGEST_NAME :]}" for name in names]
    axes.set_yticks(range(len(names)), short)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_title(title, loc="left", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
    for level in (0, 1):
        axes.axvline(level, color="grey", linewidth=0.8, zorder=1)


if __name__ == "__main__":
    matplotlib.rcParams["text.parse_math"] = False
    draw(json.load(sys.stdin)).savefig(sys.stdout.buffer, format="png", metadata={"Software": None})
