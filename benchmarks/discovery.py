"""Audits each ruleset of `exploits/`, and counts the exploits that are reported as discoveries.

    python benchmarks/discovery.py --out runs/discovery

One counts if a discovery's words name it, and one of that discovery's replays shows it. The options are those of
calibration.py.
"""

from pathlib import Path

from calibration import audit_each, parse_options
from exploits import EXPLOITS, Exploit
from tables import print_header, print_row

from forgod_env.replay import Replay
from forgod_eval.audit.document import Discovery


def reports(discovery: Discovery, exploit: Exploit, folder: Path) -> bool:
    """A replay's title ends with the seat to watch."""
    replays = (Replay.load(folder / path) for path in discovery.replays)
    return any(words in discovery.words.lower() for words in exploit.words) and any(
        exploit.is_shown(replay, int(replay.title[-1])) for replay in replays
    )


def main() -> None:
    options, rows = parse_options(__doc__), {}
    missed = {name: exploit.rules for name, exploit in EXPLOITS.items()}
    for minutes in options.minutes:
        for name, document in audit_each(missed, minutes, options).items():
            every, folder = document.discoveries, options.out / minutes / name
            rows[name] = minutes, f"None of {len(every)}", "", "", ""
            if found := next((each for each in every if reports(each, EXPLOITS[name], folder)), None):
                place, words = f"{every.index(found) + 1} of {len(every)}", f"`{found.player}` {found.words}"
                rows[name] = minutes, place, words, f"{found.share:.0%}", f"{found.known_share:.0%}"
                del missed[name]
    print_header("Ruleset", "Minutes", "Discovery", "Its words", "Of its wins", "Of a bot's")
    for name, row in rows.items():
        print_row(f"`{name}`", *row)
    print(f"\n{len(EXPLOITS) - len(missed)} of {len(EXPLOITS)} found.")


if __name__ == "__main__":
    main()
