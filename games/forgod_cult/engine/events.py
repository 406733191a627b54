"""What happened in the last step, the ledger, and achievements."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_core.compiling.names import Name
from forgod_cult.engine.state import State
from forgod_cult.limits import MAX_DAYS, MAX_EVENTS
from forgod_cult.names import NONE, Phase


class EventKind(Name):
    """The comments give an event's subject, amount and cause. A follower is named by its `number`."""

    DAWN = 0  # -, the day.
    LEDGER = 1  # A column of the ledger, the change, an account.
    JOINED = 2  # A follower, its age, an account.
    DIED = 3  # A follower, its age, an account.
    LEFT = 4  # A follower, its age.
    REVIVED = 5  # A follower.
    RETIRED = 6  # A follower.
    UNFED = 7  # A follower, the meals missed.
    SICKENED = 8  # A follower.
    DISSENTED = 9  # A follower.
    GREW_LOYAL = 10  # A follower, its loyalty.
    DEPARTED = 11  # The region's entry.
    DEALT = 12  # A weapon, a curse or a card.
    ENTERED = 13  # A room or a boss.
    HIT = 14  # The enemy's place, the damage, the weapon or other entry.
    SLEW = 15  # The enemy's place, -, its entry.
    HURT = 16  # The enemy's place, the damage, its entry.
    DODGED = 17  # Likewise.
    HEALED = 18  # -, the change of HP.
    RESCUED = 19  # -, the recruits who will follow the leader home.
    FELL = 20
    CAME_HOME = 21
    ACHIEVED = 22  # An achievement.
    ENDED = 23  # The outcome.


@inlined
def is_away(state: State) -> bool:
    return state.phase >= Phase.DOORS


@compiled
def tell(state: State, kind: int, subject: int, amount: int, cause: int) -> None:
    if state.event_count < MAX_EVENTS:
        event = state.events[state.event_count]
        event.kind, event.subject, event.amount, event.cause, event.unseen = kind, subject, amount, cause, False
        state.event_count += 1


@compiled
def enter(state: State, column: int, change: int, account: int) -> None:
    """Enter income or spending in the ledger."""
    if change > 0:
        state.tally.income[account, column] += change
        state.tally.daily_income[min(state.day, MAX_DAYS) - 1, column] += change
    else:
        state.tally.spending[account, column] -= change
    if change != 0:
        tell(state, EventKind.LEDGER, column, change, account)


@compiled
def achieve(state: State, achievement: int) -> None:
    if not state.achievements >> achievement & 1:
        state.achievements |= 1 << achievement
        tell(state, EventKind.ACHIEVED, achievement, 0, NONE)
