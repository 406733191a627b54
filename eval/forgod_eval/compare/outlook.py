"""What a comparison's budget can settle, said before it is spent."""

from forgod_core.amounts import counted
from forgod_core.games import GameSpec
from forgod_eval.audit.budget import AuditBudget, rounded
from forgod_eval.audit.folder import ERROR
from forgod_eval.audit.plugin import audit_plugin
from forgod_eval.compare.differences import Estimates, welch
from forgod_eval.compare.plugin import compare_plugin

#: Differences between two shares: one that is gross, and one that a designer would want to see.
_GROSS, _FINE = 0.25, 0.1
#: The cores that `AuditBudget.in_games` assumes.
_CORES = 2


def outlook(game: GameSpec, rules: object, players: int, budget: AuditBudget, adaptations: int, cores: int) -> str:
    """It takes a claim with an even share of the games, a rate near a half, and adaptations that all agree."""
    claims = len(audit_plugin(game).claim_ids(rules, players, 0))
    cost = game.table(game.find_table(game.quick_table, rules, players), rules).cost
    whole = budget.in_games * (cores / _CORES if budget.minutes else 1)
    games = max(1, round(whole * compare_plugin(game).measuring / 2 / cost / claims))
    side = Estimates([0.5] * adaptations, [0.5 / (games / adaptations) ** 0.5] * adaptations)
    reach = welch(side, side, ERROR / claims)[1][1]
    scale = (reach / _FINE) ** 2
    enough = f"--minutes {rounded(budget.minutes * scale)}" if budget.minutes else f"--games {rounded(whole * scale)}"
    lines = [f"This budget gives each of {counted(claims, 'claim')} about {counted(games, 'game')} a side."]
    if reach > _GROSS:
        lines.append("That is too few to settle most of them. --quick gives figures in seconds.")
    else:
        lines.append(f"At best that shows a difference of {100 * reach:.0f} percentage points in a typical one.")
    if reach > _FINE:
        lines.append(f"To show {100 * _FINE:.0f} points takes about {enough}.")
    return " ".join(lines)
