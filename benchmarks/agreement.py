"""Whether audits of one game from three seeds confirm each other's three gravest findings, and never contradict.

python benchmarks/agreement.py --out runs/agreement
"""

import time
from argparse import ArgumentParser
from pathlib import Path

from calibration import audit, cell, finding_of
from tables import print_header, print_row

from forgod_eval.audit.document import Verdict

SEEDS, GRAVEST = (0, 1, 2), 3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--rules", default="default")
    parser.add_argument("--minutes", default="10")
    arguments, documents = parser.parse_args(), []
    options = "--rules", arguments.rules, "--minutes", arguments.minutes
    for seed in SEEDS:
        start = time.monotonic()
        documents.append(audit(arguments.out / str(seed), "--seed", str(seed), *options))
        print(f"Seed {seed} took {time.monotonic() - start:.0f} s.")
    gravest = [[finding.id for finding in document.findings[:GRAVEST]] for document in documents]
    print_header("Finding", "Among the gravest of", *(f"Seed {seed}" for seed in SEEDS))
    agree = True
    for name in dict.fromkeys(name for names in gravest for name in names):
        findings = [finding_of(document, name) for document in documents]
        agree &= all(finding and finding.verdict == Verdict.CONFIRMED for finding in findings)
        seeds = ", ".join(str(seed) for seed, names in zip(SEEDS, gravest, strict=True) if name in names)
        print_row(f"`{name}`", seeds, *map(cell, findings))
    confirmed, cleared = (
        {finding.id for document in documents for finding in document.findings if finding.verdict == verdict}
        for verdict in (Verdict.CONFIRMED, Verdict.CLEARED)
    )
    print(f"\nConfirmed by one seed and cleared by another: {', '.join(sorted(confirmed & cleared)) or 'none'}.")
    agree &= not confirmed & cleared
    print(f"They {'agree' if agree else 'do not agree'}.")


if __name__ == "__main__":
    main()
