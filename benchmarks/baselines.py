"""Remakes the baselines of docs/benchmark.md: the runs, their scores, the ladder of the memory task, and the pictures.

Runs and scores are kept in `--out`, so a benchmark that was stopped goes on.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from baseline_runs import CHECKPOINTS, OURS, PPO, RECURRENT, STOCK, train_ours, train_stock
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter
from tables import print_header, print_row

from forgod_eval.ladder import play_ladder
from forgod_tasks import TASKS
from forgod_tasks.benchmark import Benchmark, plot

SEEDS = 0, 1, 2
RECALL = "Recall-v0"
FIXED = {
    "random": "random",
    "scripted": {"forgod": "generalist", "raid": "expert", "cult": "steward"},
    "champions": "champion",
}
#: The learners: each one's name, and the folder of its runs.
STOCK_PPO, WITH_MEMORY, TRAINED = ("stock PPO", "ppo"), ("stock PPO with a GRU", "gru"), ("forgod train", "ours")
#: A curve's points before its last are scored on this share of the episodes.
GLANCE = 0.2
COLOURS = {"scripted": "C1", "champions": "C2", STOCK_PPO[0]: "C3", TRAINED[0]: "C4", WITH_MEMORY[0]: "C9"}


def train_all(out: Path, device: str) -> None:
    for seed in SEEDS:
        for (_, folder), settings in ((STOCK_PPO, STOCK), (WITH_MEMORY, RECURRENT)):
            for task in settings:
                train_stock(task, settings[task], seed, out / folder / f"{task}-{seed}")
        for name, recipe in OURS.items():
            train_ours(recipe, seed, out / TRAINED[1] / f"{name}-{seed}", device)


def checkpoints(learner: tuple[str, str], task: str, out: Path) -> Iterator[tuple[int, list[object]]]:
    """The steps of each checkpoint, and each seed's agent."""
    if learner == TRAINED:
        ((run, steps),) = ((name, recipe.steps) for name, recipe in OURS.items() if task in recipe.tasks)
    else:
        run, steps = task, (STOCK if learner == STOCK_PPO else RECURRENT).get(task, {}).get("steps")
    for part in range(1, CHECKPOINTS + 1) if steps else ():
        files = [out / learner[1] / f"{run}-{seed}/checkpoint-{part}.safetensors" for seed in SEEDS]
        yield steps * part // CHECKPOINTS, files if learner == TRAINED else list(map(PPO["Agent"], files))


def scored(file: Path, name: str, agents: object, tasks: list[str], episodes: int | None = None) -> dict:
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(Benchmark({name: agents}, tasks, episodes).run(workers=1)))
    return json.loads(file.read_text())


def final_scores(learner: tuple[str, str], out: Path) -> dict:
    last = {task: found[-1][1] for task in TASKS if (found := list(checkpoints(learner, task, out)))}
    return scored(out / f"scores/{learner[1]}.json", learner[0], last, [])


def curve(learner: tuple[str, str], task: str, out: Path) -> dict[int, list[float]]:
    """Each seed's score, by the steps."""
    points, found = {}, list(checkpoints(learner, task, out))
    for steps, agents in found:
        file, episodes = out / f"scores/{learner[1]}/{task}-{steps}.json", round(GLANCE * TASKS[task].episodes)
        document = final_scores(learner, out) if steps == found[-1][0] else scored(file, "", agents, [task], episodes)
        points[steps] = [run["score"] for run in document["methods"][0]["tasks"][task]["runs"]]
    return points


def draw_curves(methods: list[dict], out: Path) -> Figure:
    figure = Figure((12, 5.6), layout="constrained")
    for axes, task in zip(figure.subplots(2, 5, sharey=True).flat, TASKS, strict=True):
        for method in methods[1 : len(FIXED)]:
            name = method["name"]
            axes.axhline(method["tasks"][task]["score"], color=COLOURS[name], linestyle="--", linewidth=1, label=name)
        for learner in (STOCK_PPO, WITH_MEMORY, TRAINED):
            if points := curve(learner, task, out):
                steps, scores, colour = list(points), np.array(list(points.values())), COLOURS[learner[0]]
                axes.plot(steps, scores.mean(axis=1), ".-", color=colour, label=learner[0])
                axes.fill_between(steps, scores.min(axis=1), scores.max(axis=1), color=colour, alpha=0.25, linewidth=0)
        axes.set(title=task, xlim=(0, None), ylim=(-0.1, 1.05))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.spines[["top", "right"]].set_visible(False)
        if task == RECALL:
            figure.legend(loc="outside upper center", ncols=5, frameon=False, handles=axes.get_lines())
    figure.supxlabel("Steps of training. A line is the mean of three seeds, and its band their range", fontsize=10)
    figure.supylabel("Score", fontsize=10)
    return figure


def print_scores(methods: list[dict]) -> None:
    def cell(result: dict | None) -> str:
        if result is None:
            return ""
        scores, mark = [run["score"] for run in result["runs"]], "*" * (result["reads"] == "view")
        return f"{result['score']:z.2f}{mark}" + f" ({min(scores):z.2f} to {max(scores):z.2f})" * (len(scores) > 1)

    def overall(method: dict) -> str:
        interval = " ({:z.2f} to {:z.2f})".format(*method["interval"]) if method["interval"] else ""
        mark = "*" * any(result["reads"] == "view" for result in method["tasks"].values())
        return "" if method["iqm"] is None else f"{method['iqm']:z.2f}{mark}{interval}"

    print_header("Task", *(method["name"] for method in methods))
    for task in TASKS:
        print_row(f"`{task}`", *(cell(method["tasks"].get(task)) for method in methods))
    print_row("IQM", *map(overall, methods))


def print_ladder(out: Path) -> None:
    runs = {f"{name}, seed {seed}": folder for name, folder in (WITH_MEMORY, STOCK_PPO) for seed in SEEDS}
    agents = [PPO["Agent"](out / folder / f"{RECALL}-{name[-1]}") for name, folder in runs.items()]
    ladder = play_ladder([*agents, "steward", "random"], 720, rules=TASKS[RECALL].options["rules"], env="cult")
    print_header("Agent", "Rating")
    for name, agent in zip([*runs, "steward", "random"], ladder.summary()["agents"], strict=True):
        print_row(name, "{:.1f} ({:.1f} to {:.1f})".format(agent["rating"], *agent["interval"]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/baselines"))
    parser.add_argument("--device", default="cpu", help="for the runs of forgod train")
    given = parser.parse_args()
    train_all(out := given.out, given.device)
    documents = [scored(out / f"scores/{name}.json", name, agents, []) for name, agents in FIXED.items()]
    documents += [final_scores(learner, out) for learner in (STOCK_PPO, TRAINED, WITH_MEMORY)]
    methods = [document["methods"][0] for document in documents]
    (out / "baselines.json").write_text(json.dumps(documents[0] | {"methods": methods}, indent=1) + "\n")
    (out / "baselines.png").write_bytes(plot(documents[0] | {"methods": methods[:-1]}))
    draw_curves(methods, out).savefig(out / "curves.png", dpi=90)
    print_scores(methods)
    print_ladder(out)


if __name__ == "__main__":
    main()
