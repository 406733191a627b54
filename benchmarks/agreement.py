"""Whether audits of one game from different seeds confirm each other's gravest findings, and never contradict.

forgod audit --seed 0 --out runs/seed-0   # And so on.
python benchmarks/agreement.py runs/seed-0 runs/seed-1 runs/seed-2
"""

from argparse import ArgumentParser
from pathlib import Path

from calibration import cell, finding_of
from tables import print_header, print_row

from forgod_eval.audit.document import Verdict
from forgod_eval.audit.folder import FINDINGS
from forgod_eval.folders import read_json
from forgod_plugin.audit.document import ForGodDocument

GRAVEST = 3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("audits", nargs="+", type=Path)
    documents = [read_json(folder / FINDINGS, ForGodDocument) for folder in parser.parse_args().audits]
    gravest = [(document.seed, [finding.id for finding in document.findings[:GRAVEST]]) for document in documents]

    print_header("Finding", "Among the gravest of", *(f"Seed {document.seed}" for document in documents))
    for name in dict.fromkeys(name for _, names in gravest for name in names):
        seeds = ", ".join(str(seed) for seed, names in gravest if name in names)
        print_row(f"`{name}`", seeds, *(cell(finding_of(document, name)) for document in documents))
    confirmed, cleared = (
        [{finding.id for finding in document.findings if finding.verdict == verdict} for document in documents]
        for verdict in (Verdict.CONFIRMED, Verdict.CLEARED)
    )
    ever_confirmed = set.union(*confirmed)
    print(
        f"\nOf {len(ever_confirmed)} findings that any seed confirms, all confirm {len(set.intersection(*confirmed))}."
    )
    contradicted = ", ".join(sorted(ever_confirmed & set.union(*cleared)))
    print(f"Confirmed by one seed and cleared by another: {contradicted or 'none'}.")


if __name__ == "__main__":
    main()
