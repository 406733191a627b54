"""A script that reads a run's metrics as JSON, and writes its learning curves as a PNG file."""

import json
import sys

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

Curve = list[dict[str, float | None]]

#: The most points to a line. Each is the mean of a stretch of updates.
_POINTS = 60
_DASHES = ("-", "--", ":", "-.")


def draw(curve: Curve) -> Figure:
    figure = Figure((11, 7), layout="constrained")
    panels = figure.subplot_mosaic([["wins"] * 3, ["endings", "rounds", "entropy"]], height_ratios=(3, 2))
    wins = [name for name in dict.fromkeys(name for metrics in curve for name in metrics) if name.startswith("wins/")]
    _panel(panels["wins"], curve, wins, "Wins alone against a table of each, in training (1 is the fair share)")
    panels["wins"].axhline(1, color="grey", linewidth=0.8)
    panels["wins"].legend(*panels["wins"].get_legend_handles_labels(), loc="upper left", bbox_to_anchor=(1, 1))
    _panel(panels["endings"], curve, ["angel", "demon"], "Share of games with each ending").legend()
    _panel(panels["rounds"], curve, ["rounds"], "Mean rounds")
    _panel(panels["entropy"], curve, ["entropy"], "Entropy of its choices, in nats")
    return figure


def _panel(axes: Axes, curve: Curve, names: list[str], title: str) -> Axes:
    for number, name in enumerate(names):
        points = np.array([(update["steps"], update[name]) for update in curve if update.get(name) is not None])
        means = [part.mean(axis=0) for part in np.array_split(points, _POINTS) if len(part)]
        style = _DASHES[number % len(_DASHES)]
        axes.plot(
            *np.reshape(means, (-1, 2)).T,
            style,
            marker=".",
            markevery=[-1] if means else None,
            label=name.removeprefix("wins/"),
        )
    axes.set(title=title, xlabel="Steps", xlim=(0, None), ylim=(0, None))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.spines[["top", "right"]].set_visible(False)
    return axes


if __name__ == "__main__":
    matplotlib.rcParams.update({"text.parse_math": False, "legend.fontsize": 8, "legend.frameon": False})
    draw(json.load(sys.stdin)).savefig(sys.stdout.buffer, format="png", metadata={"Software": None})
