"""What training learns. The runs are kept, so a benchmark that was stopped goes on."""

import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tables import alone, gain, percent, print_header, print_row

from forgod_agents import BOTS
from forgod_agents.policy import Policy
from forgod_train import FROM_SCRATCH, Budget, Settings, train

#: The presets that the run of `unseen` never meets.
HELD_OUT = ("betrayer", "slayer", "sniper", "martyr", "guardian")


def timed(settings: Settings, out: Path, given: Namespace, minutes: float, opponents: tuple[str, ...]) -> None:
    policy = train(settings, out, Budget(minutes=given.minutes or minutes), workers=given.workers).policy
    print_header("Seed", "Steps", *(f"Against {name}" for name in opponents))
    print_row(settings.seed, f"{policy.steps:,}", *(percent(alone(policy, name, given.games)) for name in opponents))


def default(out: Path, given: Namespace) -> None:
    timed(Settings(seed=given.seed), out, given, 10, ("pilgrim", "rusher", "generalist"))


def scratch(out: Path, given: Namespace) -> None:
    timed(Settings(seed=given.seed, **FROM_SCRATCH), out, given, 30, ("random", "pilgrim", "rusher", "generalist"))


def unseen(out: Path, given: Namespace) -> None:
    """What self-play adds to its warm start, against opponents that it never trained on."""
    settings = Settings(seed=given.seed, opponents=tuple(name for name in BOTS if name not in HELD_OUT))
    warm_file = out / "warm.safetensors"
    if not warm_file.exists():
        train(settings, out, Budget(steps=settings.imitation_steps), workers=given.workers).policy.save(warm_file)
    policies = Policy.load(warm_file), train(settings, out, Budget(steps=given.steps), workers=given.workers).policy
    print_header("Against", "Warm start", f"After {policies[1].steps:,} steps", "Gain, in points")
    for name in HELD_OUT:
        before, after = (alone(policy, name, given.games) for policy in policies)
        print_row(name, f"{before.mean():.1%}", f"{after.mean():.1%}", gain(after, before))


def release(out: Path, given: Namespace) -> None:
    """Three minutes of this version against ten of another install's."""
    if not given.against:
        raise SystemExit("release needs --against, the other install's forgod command")
    subprocess.run([given.against, "train", "--minutes", "10", "--out", out / "other"], check=True)
    budget = Budget(minutes=given.minutes or 3)
    other, own = Policy.load(out / "other"), train(Settings(seed=given.seed), out / "own", budget).policy
    opponents = "pilgrim", "rusher", "generalist"
    print_header("Policy", "Steps", *(f"Against {name}" for name in opponents), "Against the other")
    for name, policy, rival in (("The other install's", other, own), ("This version's", own, other)):
        wins = (percent(alone(policy, table, given.games)) for table in (*opponents, rival))
        print_row(name, f"{policy.steps:,}", *wins)


def main() -> None:
    trials = {trial.__name__: trial for trial in (default, scratch, unseen, release)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=trials)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, help="for default (10), scratch (30) and release (3)")
    parser.add_argument("--steps", type=int, default=4_000_000, help="for unseen")
    parser.add_argument("--against", metavar="FORGOD", help="for release: the other install's command")
    parser.add_argument("--games", type=int, default=2016, help="against each opponent")
    parser.add_argument("--workers", type=int, help="cores to train on (default: all)")
    parser.add_argument("--out", type=Path, default=Path("runs/learning"))
    given = parser.parse_args()
    trials[given.trial](given.out / f"{given.trial}-{given.seed}", given)


if __name__ == "__main__":
    main()
