"""Times forgod and its peers in one run, each in a fresh process pinned to its cores, and prints the ratios.

Run it with `make benchmark`, on an idle Linux machine. `speed.py raid` times only that game.
It exits 1 if a ratio misses its target.
"""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CONTESTANTS = Path(__file__).with_name("contestants.py")
SCALING_SIZES = (1_000, 10_000, 100_000)


@dataclass(frozen=True)
class Side:
    label: str
    contestant: str
    sizes: tuple[int, ...] = (1,)
    cores: int = 1

    def best(self):
        """The rate at the best of the batch sizes and its text, or None and what is missing."""
        results = {size: measure(self.contestant, size, self.cores) for size in self.sizes}
        if missing := results[self.sizes[0]].get("missing"):
            return None, f"left out: {missing} is not installed"
        size = max(results, key=lambda size: results[size]["rate"])
        rate = results[size]["rate"]
        return rate, f"{rate:,.0f}" + (f" at {size:,} games" if len(self.sizes) > 1 else "")


BATCH = Side("`Batch`", "forgod_batch", (128, 256, 1024))
LARGE_BATCH = Side("`Batch` of 10,000, one core", "forgod_batch", (10_000,))
PAIRS = [
    (BATCH, Side("Pgx backgammon", "pgx_backgammon", (256, 1024, 4096, 16384)), 25),
    (BATCH, Side("Pgx Connect Four", "pgx_connect_four", (1024, 16384, 65536)), None),
    (Side("`Batch` of 10,000, two cores", "forgod_batch", (10_000,), cores=2), LARGE_BATCH, 1.8),
    (Side("`forgod_v0.env()`", "forgod_aec"), Side("PettingZoo `connect_four_v3.env()`", "pettingzoo_connect_four"), 4),
    (Side("`ForGod-v0` against pilgrims", "forgod_gymnasium"), Side("Catanatron's Gymnasium env", "catanatron"), 10),
    (Side("`Game`", "forgod_game"), Side("OpenSpiel backgammon", "openspiel_backgammon"), 4),
]


RAID_PAIRS = [
    (Side("The raid's `Batch`", "raid_batch", (16, 64)), Side("SMAX `2s3z`", "smax", (64, 256, 1024, 4096)), 3),
    (
        Side("`raid_v0.parallel_env()`", "raid_parallel"),
        Side("`knights_archers_zombies_v11`", "knights_archers_zombies"),
        20,
    ),
]


CULT_VECTOR = Side("`Cult-v0` from `make_vec`", "cult_vector", (64, 128, 256))
CULT_PAIRS = [
    (Side("`Cult-v0`", "cult_gymnasium"), Side("Crafter", "crafter"), 300),
    (CULT_VECTOR, Side("Craftax Classic-Symbolic", "craftax_classic", (64, 256, 1024)), 10),
]


@cache
def measure(contestant, size=1, cores=1):
    print(f"{contestant}, {size} games, {cores} cores", file=sys.stderr)
    command = [sys.executable, CONTESTANTS, contestant, str(size), str(cores)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])


def start_up(*arguments):
    """The median seconds of five runs of the command."""
    command, seconds = [Path(sys.executable).with_name("forgod"), *arguments], []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        seconds.append(time.perf_counter() - start)
    return sorted(seconds)[2]


def compared(pairs):
    """A table's lines, and whether a ratio misses its target."""
    lines = ["| Ours | Decisions a second | Against | Decisions a second | Ratio | Target |", "|---" * 6 + "|"]
    missed = False
    for ours, peer, target in pairs:
        (our_rate, our_text), (peer_rate, peer_text) = ours.best(), peer.best()
        ratio = our_rate / peer_rate if peer_rate else None
        missed |= bool(ratio and target and ratio < target)
        ratio_text = f"{ratio:.2f}" if ratio else ""
        lines.append(f"| {ours.label} | {our_text} | {peer.label} | {peer_text} | {ratio_text} | {target or 'none'} |")
    return lines, missed


def raid():
    fights = measure("raid_bots")["rate"]  # First, because it compiles everything.
    lines, missed = compared(RAID_PAIRS)
    print(*lines, "", f"Expert bots play {fights:,.0f} ten-minute fights a second.", sep="\n")
    return int(missed or fights < 100)


def cult():
    lines, missed = compared(CULT_PAIRS)
    print(*lines, sep="\n")
    return int(missed or CULT_VECTOR.best()[0] < 1_000_000)


def for_god():
    simulate = measure("forgod_simulate")["rate"]  # First, because it compiles everything.
    lines, missed = compared(PAIRS)
    lines += ["", "| Games in a `Batch` | Nanoseconds a decision | Bytes a game |", "|---" * 3 + "|"]
    for size in SCALING_SIZES:
        result = measure("forgod_batch", size, 1)
        lines.append(f"| {size:,} | {1e9 / result['rate']:.0f} | {result['bytes_a_game']:,.0f} |")

    lines += ["", f"`forgod simulate`, random players, one core: {simulate:,.0f} decisions a second."]
    for arguments in (["--help"], ["simulate", "random", "--players", "4", "--games", "1"]):
        lines.append(f"`forgod {' '.join(arguments)}` takes {start_up(*arguments):.2f} s.")
    print(*lines, sep="\n")
    return int(missed or simulate < 1_000_000)


if __name__ == "__main__":
    games = {"forgod": for_god, "raid": raid, "cult": cult}
    sys.exit(max([games[game]() for game in sys.argv[1:] or games]))
