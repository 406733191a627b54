"""Whether audits of one game from three seeds confirm each other's three gravest findings.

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
    out, documents = parser.parse_args().out, []
    for seed in SEEDS:
        start = time.monotonic()
        documents.append(audit(out / str(seed), "--seed", str(seed)))
        print(f"Seed {seed} took {time.monotonic() - start:.0f} s.")
    gravest = [[finding.id for finding in document.findings[:GRAVEST]] for document in documents]
    print_header("Finding", "Among the gravest of", *(f"Seed {seed}" for seed in SEEDS))
    agree = True
    for name in dict.fromkeys(name for names in gravest for name in names):
        findings = [finding_of(document, name) for document in documents]
        agree &= all(finding and finding.verdict == Verdict.CONFIRMED for finding in findings)
        seeds = ", ".join(str(seed) for seed, names in zip(SEEDS, gravest, strict=True) if name in names)
        print_row(f"`{name}`", seeds, *map(cell, findings))
    print(f"\nThey {'agree' if agree else 'do not agree'}.")


if __name__ == "__main__":
    main()
