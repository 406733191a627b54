"""Audits each ruleset of `exploits/`, and counts the exploits that are reported as discoveries.

    python benchmarks/discovery.py --out runs/discovery

One counts if a discovery's words name it, and one of that discovery's replays shows it. The options are those of
calibration.py.
"""

from collections.abc import Sequence
from pathlib import Path

from calibration import count_found, parse_options
from exploits import EXPLOITS, Exploit

from forgod_env.replay import Replay
from forgod_plugin.audit.document import Discovery, ForGodDocument


def reports(discovery: Discovery, exploit: Exploit, folder: Path) -> bool:
    """A replay's title ends with the seat to watch."""
    replays = (Replay.load(folder / path) for path in discovery.replays)
    return any(words in discovery.words.lower() for words in exploit.words) and any(
        exploit.is_shown(replay, int(replay.title[-1])) for replay in replays
    )


def look(name: str, document: ForGodDocument, folder: Path) -> tuple[bool, Sequence[str]]:
    every = document.discoveries
    for place, found in enumerate(every, 1):
        if reports(found, EXPLOITS[name], folder):
            shares = f"{found.share:.0%}", f"{found.known_share:.0%}"
            return True, (f"{place} of {len(every)}", f"`{found.player}` {found.words}", *shares)
    return False, (f"None of {len(every)}", "", "", "")


def main() -> None:
    rulesets = {name: exploit.rules for name, exploit in EXPLOITS.items()}
    count_found(rulesets, parse_options(__doc__), look, "Discovery", "Its words", "Of its wins", "Of a bot's")


if __name__ == "__main__":
    main()
