"""What each skill, card and monster, and trading, is worth to a player: forbid it, and measure the loss."""

from collections.abc import Iterator
from functools import partial

from forgod_eval.amounts import capital
from forgod_eval.audit.bench import Bench, gain, wins
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.document import Kind, Reading
from forgod_eval.audit.tables import Played


def contents(bench: Bench) -> Iterator[Claim]:
    least = bench.roster.intent.min_worth
    for word, content in bench.contents.items():
        plain, pushed, forbidden = bench.uses(word)
        adds, name = f"the wins that {content.title} adds for {content.holder}", capital(content.title)
        whose = partial(_whose, bench.leads.users[word])
        too_much = gain(adds, plain, forbidden, above=bench.edge)
        yield Claim(Kind.DOMINANT, word, f"{name} is worth too much", [too_much], notes=whose)
        too_little = [
            gain(adds, plain, forbidden, below=least),
            gain(f"{adds}, if pushed to use it", pushed, forbidden, below=least),
        ]
        # It can change no game in which it is never legal.
        label = f"the most that {content.title} could add, by the games in which it is ever legal"
        rare = wins(label, pushed, partial(_ever_legal, content.actions), below=least) if content.actions else None
        yield Claim(Kind.DEAD_CONTENT, word, f"{name} is of no use", too_little, suffices=rare, notes=whose)


def _ever_legal(actions: list[int], played: Played) -> Sample:
    return Sample(played.players * played.chronicle("offered")[:, 0, actions].any(axis=1))


def _whose(user: str, _readings: dict[Measure, Reading]) -> Iterator[str]:
    yield f"It is measured for {user}, the scripted player that most often wins with it."
