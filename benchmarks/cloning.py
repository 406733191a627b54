"""How many of its teacher's wins examples/clone.py recovers, from an exported dataset alone."""

import runpy
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from scipy.stats import bootstrap
from tables import alone, percent, print_header, print_row

from forgod_eval.matches import play_match

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "clone.py"))
RIVALS = ("pilgrim", "rusher", "generalist", "champion")


def recovered(clone, teacher) -> str:
    """The ratio of their wins, with a bootstrap interval over the deals."""

    def ratio(one, other, axis=-1):
        return one.sum(axis) / other.sum(axis)

    found = bootstrap((clone, teacher), ratio, n_resamples=2000, paired=True, method="percentile", rng=0)
    return "{:.0%} ({:.0%} to {:.0%})".format(ratio(clone, teacher), *found.confidence_interval)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", default="generalist")
    parser.add_argument("--observation", default="tactics")
    parser.add_argument("--dataset-games", type=int, default=3000)
    parser.add_argument("--games", type=int, default=4032, help="for each figure (default: 4032)")
    given = parser.parse_args()
    torch.set_num_threads(1)
    with TemporaryDirectory() as scratch:
        folder, file, start = Path(scratch, "dataset"), Path(scratch, "clone.safetensors"), time.process_time()
        # The dataset has the deals of seed 0, and `alone` those of seed 1.
        table = [given.teacher] * 4
        match = play_match(table, given.dataset_games, workers=1, dataset=folder, observation=given.observation)
        size, written = sum(each.stat().st_size for each in folder.iterdir()), time.process_time()
        print(f"{match.games.decisions.sum():,} decisions, {size / 1e6:.0f} MB, in {written - start:.0f} s of CPU")
        EXAMPLE["train"](folder, file)
        print(f"Trained in {time.process_time() - written:.0f} s of CPU")
        clone = EXAMPLE["Clone"](file)
    print_header("Alone against three of", f"`{given.teacher}` wins", "Its clone wins", "Recovered")
    for rival in RIVALS:
        taught, cloned = (alone(agent, rival, given.games) for agent in (given.teacher, clone))
        print_row(f"`{rival}`", percent(taught), percent(cloned), recovered(cloned, taught))


if __name__ == "__main__":
    main()
