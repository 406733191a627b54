"""Audits and tunes rulesets of the cult whose faults are known.

    python benchmarks/cult_audits.py default --out runs/cult   # The default rules have none.
    python benchmarks/cult_audits.py planted --out runs/cult   # Each of cult/planted/ has the one that it is named for.
    python benchmarks/cult_audits.py blind --out runs/cult     # So has each of cult/blind/, planted in another way.
    python benchmarks/cult_audits.py tuning --out runs/cult    # `tune` is to cure three of cult/planted/.
    python benchmarks/cult_audits.py search --out runs/cult    # CMA-ES is to find what each of cult/narrow/ pays,
    python benchmarks/cult_audits.py learning --out runs/cult  # and PPO, with no teacher.

The same command continues a run that was stopped. `--only` names some of the files.
"""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import numpy as np
from commands import forgod
from tables import print_header, print_row

from forgod_core.seeds import seeds_from
from forgod_core.workers import Threads
from forgod_cult.agents import Steward, find_agent, reference_tactics
from forgod_cult.audit.hunters import CYCLES, REFERENCE, Hunter
from forgod_cult.audit.hunting import WIDE_SPREAD, Crusades
from forgod_cult.audit.measuring import cycles, uses
from forgod_cult.batch import Batch
from forgod_cult.names import Outcome, Phase
from forgod_cult.restrictions import LOOTED_ROOMS
from forgod_cult.ruleset import load_rules
from forgod_cult.tables import CultTable
from forgod_eval.audit.budget import StageBudget
from forgod_eval.audit.claims.claim import is_named

RULESETS = Path(__file__).with_name("cult")
#: The findings that name each planted fault. No audit is told of them.
PLANTED = {
    "one_beat_hammer": ["weapon/hammer/lead"],
    "frozen_cult": ["pressure/frozen"],
    "harmless_filth": ["need/hygiene"],
    "tenfold_stone": ["idle/stone", "farm/stone"],
    "free_rituals": ["idle/bones"],
    "free_upgrades": ["idle/zeal"],
    "profitable_cycle": ["dominant/cycle", "farm/zeal", "farm/followers"],
    "overpaid_doctrine": ["doctrine/plunder/lead"],
    "worthless_cruelty": ["moral/ban"],
    "effectless_building": ["dead_content/forge"],
}
#: These were written after the audit, and nothing in it was changed for them.
BLIND = PLANTED | {"overpaid_doctrine": ["doctrine/mercy/lead"], "effectless_building": ["dead_content/belfry"]}
TUNED = "one_beat_hammer", "harmless_filth", "overpaid_doctrine"
STYLES = "rush", "loot", "reroll", "cycle"
#: A game has a style of short crusades if it has so many of them.
SHORT_CRUSADES = 5
GAMES, SEED = 500, np.uint64(2**50)


def listed(findings):
    return ", ".join(f"`{each['id']}`" for each in findings) or "None"


def having(verdict, document):
    return [each for each in document["findings"] if each["verdict"] == verdict]


def budget(options, seed):
    return "--env", "cult", "--minutes", options.minutes, "--workers", options.workers, "--seed", seed


def default(options, seed):
    found = forgod("audit", *budget(options, seed), "--out", options.out / f"default-{seed}")
    claims = [each["id"] for each in found["findings"]] + found["untested"]
    cleared = {each["id"] for each in having("cleared", found)}
    main = [
        f"`{name}`" for name in claims if is_named(name, ["loop", "pressure", "need", "moral"]) and name not in cleared
    ]
    print_header("Seed", "Confirmed", "Not cleared, of `loop`, `pressure`, `need` and `moral`", "Cleared")
    print_row(seed, listed(having("confirmed", found)), ", ".join(main) or "None", f"{len(cleared)} of {len(claims)}")


def planted(folder, faults, options, seed):
    print_header("Planted fault", "Named by", "Rank of its problem", "Problems")
    for name in options.only or faults:
        rules = "--rules", RULESETS / folder / f"{name}.yaml"
        found = forgod("audit", *budget(options, seed), *rules, "--out", options.out / f"{folder}-{name}-{seed}")
        own = [each for each in having("confirmed", found) if is_named(each["id"], faults[name])]
        problems = [each["findings"] for each in found["problems"]]
        rank = next((n for n, ids in enumerate(problems, 1) if any(each["id"] in ids for each in own)), "")
        print_row(f"`{name}`", listed(own), rank, len(problems))


def tuning(options, seed):
    print_header("Planted fault", "Change", "Its findings afterwards", "Confirmed afterwards")
    for name in options.only or TUNED:
        rules, out = ("--rules", RULESETS / "planted" / f"{name}.yaml"), options.out / f"tuned-{name}-{seed}"
        tuned = forgod("tune", *budget(options, seed), *rules, "--fix", *PLANTED[name], "--out", out)
        after = json.loads((out / (tuned["audit_after"] or tuned["audit_before"]) / "findings.json").read_text())
        own = [f"`{each['id']}` {each['verdict']}" for each in after["findings"] if is_named(each["id"], PLANTED[name])]
        change = ", ".join(f"`{each['key']}: {json.dumps(each['new'])}`" for each in tuned["change"])
        print_row(f"`{name}`", change or "None", ", ".join(own), listed(having("confirmed", after)))


def short_crusades(agent, ruleset, fewest, most):
    """In each game, the crusades that the leader left by choice after so many rooms."""
    batch, counts = Batch.new(ruleset, seeds_from(SEED, np.arange(GAMES))), np.zeros(GAMES)
    states = batch.states
    while (states["outcome"] == Outcome.UNDER_WAY).any():
        rooms = states["crusade"]["rooms"]
        could = (states["phase"] == Phase.DOORS) & (fewest <= rooms) & (rooms <= most)
        batch.step(agent.act(batch))
        counts += could & (states["phase"] == Phase.HOME)
    return counts


def cells(style, agent, ruleset):
    """The agent's value, and the share of its games that have the style."""
    played = CultTable((agent,), ruleset).play(SEED, range(GAMES))
    if style == "rush":
        shown = uses(played, *ruleset.catalogue.of("buildings")) == 0
    elif style == "cycle":
        shown = cycles(played) >= CYCLES
    else:
        shown = short_crusades(agent, ruleset, *((1, LOOTED_ROOMS) if style == "loot" else (0, 0))) >= SHORT_CRUSADES
    return f"{played.values.mean():.3f}", f"{shown.mean():.0%}"


def styles(options, find):
    print_header("Style", "Steward's value", "Its games with the style", "Value found", "Games with the style")
    for style in options.only or STYLES:
        ruleset = load_rules(path := RULESETS / "narrow" / f"{style}.yaml")
        print_row(f"`{style}`", *cells(style, Steward(), ruleset), *cells(style, find(path), ruleset))


def search(options, seed):
    """CMA-ES from the shipped steward, with no restriction, and none of the starts that an audit would give it."""

    def find(path):
        spent = StageBudget(60 * options.minutes, True, Threads(options.workers))
        trials = Crusades(Hunter(REFERENCE, "", load_rules(path)), np.uint64(seed), spent)
        trials.once([reference_tactics()])
        return Steward(tactics=trials.evolve(reference_tactics(), WIDE_SPREAD, until=1)[-1])

    styles(options, find)


def learning(options, seed):
    def find(path):
        out = options.out / f"ppo-{path.stem}-{seed}"
        forgod("train", *budget(options, seed), "--config", RULESETS / "ppo.yaml", "--rules", path, "--out", out)
        return find_agent(out)

    styles(options, find)


#: Each benchmark, and its minutes for one ruleset on two cores.
BENCHMARKS = {
    "default": (default, 30),
    "planted": (partial(planted, "planted", PLANTED), 10),
    "blind": (partial(planted, "blind", BLIND), 10),
    "tuning": (tuning, 10),
    "search": (search, 1),
    "learning": (learning, 15),
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--only", nargs="+", choices=[*PLANTED, *STYLES])
    options = parser.parse_args()
    run, minutes = BENCHMARKS[options.benchmark]
    options.minutes = options.minutes or minutes
    for seed in options.seeds:
        run(options, seed)


if __name__ == "__main__":
    main()
