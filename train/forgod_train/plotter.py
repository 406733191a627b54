"""A script that reads a run's metrics and panels as JSON, and writes its learning curves as a PNG file."""

import json
import sys
from fnmatch import fnmatchcase

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

_Updates = list[dict[str, float | None]]

#: The most points to a line. Each is the mean of a stretch of updates.
_POINTS = 60
_DASHES = ("-", "--", ":", "-.")


def draw(curve: _Updates, panels: list[tuple[str, list[str], float | None]]) -> Figure:
    figure, others = Figure((11, 7), layout="constrained"), range(1, len(panels))
    places = figure.subplot_mosaic([[0] * len(others), list(others)], height_ratios=(3, 2))
    known = dict.fromkeys(name for metrics in curve for name in metrics)
    for number, (title, patterns, level) in enumerate(panels):
        names = [name for name in known if any(fnmatchcase(name, pattern) for pattern in patterns)]
        _panel(axes := places[number], curve, names, title)
        if level is not None:
            axes.axhline(level, color="grey", linewidth=0.8)
        if number == 0:
            axes.legend(*axes.get_legend_handles_labels(), loc="upper left", bbox_to_anchor=(1, 1))
        elif len(names) > 1:
            axes.legend()
    return figure


def _panel(axes: Axes, curve: _Updates, names: list[str], title: str) -> None:
    for number, name in enumerate(names):
        points = np.array([(update["steps"], update[name]) for update in curve if update.get(name) is not None])
        means = [part.mean(axis=0) for part in np.array_split(points, _POINTS) if len(part)]
        style = _DASHES[number % len(_DASHES)]
        axes.plot(
            *np.reshape(means, (-1, 2)).T,
            style,
            marker=".",
            markevery=[-1] if means else None,
            label=name.split("/", 1)[-1],
        )
    axes.set(title=title, xlabel="Steps", xlim=(0, None), ylim=(None if axes.dataLim.y0 < 0 else 0, None))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.spines[["top", "right"]].set_visible(False)


if __name__ == "__main__":
    matplotlib.rcParams.update({"text.parse_math": False, "legend.fontsize": 8, "legend.frameon": False})
    draw(*json.load(sys.stdin)).savefig(sys.stdout.buffer, format="png", metadata={"Software": None})
