"""Whether the game's loops need each other: hunt for essence and offerings, train, offer, and score by cards."""

from collections.abc import Iterator, Mapping
from functools import partial

from forgod_env.engine.cards import is_offering, is_tribute
from forgod_env.engine.events import Event
from forgod_env.names import Card, Monster
from forgod_eval.audit.bench import Bench, gain, ratio
from forgod_eval.audit.claims import Claim, Measure, Sample
from forgod_eval.audit.content import monster_content
from forgod_eval.audit.document import Kind
from forgod_eval.audit.flows import RESOURCES, Resource
from forgod_eval.audit.kinds.duels import UNTRAINED, none_of
from forgod_eval.audit.roster import Roster
from forgod_eval.audit.tables import Played

_GIFTS = [card for card in Card if is_offering(card) or is_tribute(card) or card in (Card.PRAYER, Card.GODS_VICTORY)]
#: Each stage, what a player who skips it never does, and the changes to a strategy that make it so.
STAGES: dict[str, tuple[str, Mapping[str, float]]] = {
    "hunt": ("hunts a monster", none_of("monsters") | dict(monster_content(Monster.BALROG).forbidden)),
    "train": ("trains", UNTRAINED),
    "offer": ("gives an offering to a card", {f"cards.{card.word}": 0 for card in _GIFTS}),
    "score": ("completes a card", none_of("cards")),
}


def idle_stock(roster: Roster) -> Iterator[Claim]:
    common, most = (roster.common,), roster.intent.max_idle
    for name, resource in RESOURCES.items():
        idle = Measure(
            f"the share of a game's {name} left unspent, on average", common, partial(_idle, resource), above=most
        )
        yield Claim(Kind.LOOP, name, f"Too much of what heroes gain in {name} is never spent", [idle])
    if roster.ruleset.setup.cards:
        stuck = Measure(
            "the share of heroes who complete no card before they die or the game ends", common, _stuck, above=most
        )
        yield Claim(Kind.LOOP, "hand", "Hands stall: too many heroes get no new card but by dying", [stuck])


def stages(bench: Bench) -> Iterator[Claim]:
    roster, name = bench.roster, bench.leads.strongest
    for stage, (deed, changes) in STAGES.items():
        skipping = roster.table(roster.bot(name, changes, f"who never {deed}"))
        label = f"the wins that the strongest player ({name}) loses if it never {deed}"
        measure = gain(label, bench.alone(name), skipping, below=roster.intent.min_worth)
        yield Claim(Kind.LOOP, stage, f"A player who never {deed} loses nothing", [measure])


def _idle(resource: Resource, played: Played) -> Sample:
    held = resource.held(played)
    return ratio(held, held + sum(resource.spent(played).values()))


def _stuck(played: Played) -> Sample:
    card, death = played.tally("first_round", Event.CARD), played.tally("first_round", Event.DEATH)
    return Sample(((card == 0) | ((death > 0) & (death < card))).mean(axis=1))
