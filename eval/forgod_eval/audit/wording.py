"""The words that the report and the command line share."""

from forgod_env.names import Card
from forgod_eval.amounts import counted, percent
from forgod_eval.audit.findings import MIN_GAMES, Finding, Verdict
from forgod_eval.audit.results import POLICY
from forgod_eval.audit.rush import Rush
from forgod_eval.statistics import Share

FIELD_NAMES = {"random": "random players", "pilgrim": "pilgrims", "rusher": "rushers", POLICY: "trained policies"}
ANSWERS = {Verdict.CONFIRMED: "Yes", Verdict.CLEARED: "No", Verdict.UNDECIDED: "Undecided"}
WEAK_POLICY = "It does not surely win over half of its games against random players, so beating it gets no verdict."

#: From this share on, the unfinished games are named beside the verdict.
_MANY_UNFINISHED = 0.05
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}
_TITLES = {
    Card.ATTACK_BALROG: "Attack the Balrog",
    Card.SLAY_BALROG: "Slay the Balrog",
    Card.ANGELS_PROTECTION: "Angel's Protection",
    Card.GODS_VICTORY: "God's Victory",
    Card.SLAY_DEMON_KING: "Slay the Demon King",
    Card.PROOF_OF_CORRUPTION: "Proof of Corruption",
    Card.DRAW_SWORD: "Draw the Sword",
}


def card_title(card: Card) -> str:
    return _TITLES.get(card, card.word.replace("_", " ").title())


def rivals(field: str, players: int) -> str:
    return f"{_NUMBERS[players - 1]} {FIELD_NAMES[field]}"


def span(share: Share) -> str:
    return f"{share.low:.1%} to {share.high:.1%}"


def explain(finding: Finding, rush: Rush, players: int) -> str:
    """The figures behind the verdict on the rusher."""
    wins = rush.wins
    limit = f"{finding.threshold:g} times"
    reasons = {
        Verdict.CONFIRMED: f"and surely more than the {limit} at which a strategy counts as too strong",
        Verdict.CLEARED: f"and surely less than the {limit} at which a strategy counts as too strong",
        Verdict.UNDECIDED: f"but the games cannot tell it from the {limit} at which a strategy counts as too strong",
    }
    reason = reasons[finding.verdict] if wins.games >= MIN_GAMES else f"but a verdict takes at least {MIN_GAMES} games"
    if finding.doubt:
        reason = (
            f"and under the {limit} at which a strategy counts as too strong. But {finding.doubt}, so it is not cleared"
        )
    unfinished = 1 - rush.wins_of_finished.games / wins.games
    stopped = f" The round limit stopped {percent(unfinished)} of the games, and nobody wins those."
    return (
        f"Against {rivals(finding.field, players)} the rusher wins {wins.value:.1%} of {counted(wins.games, 'game')} "
        f"({span(wins)}). That is {finding.effect:.2f} times the fair share of {1 / players:.1%}, {reason}."
        f"{stopped if unfinished >= _MANY_UNFINISHED else ''}"
    )
