"""Whether the game's loops need each other: hunt for essence and offerings, train, offer, and score by cards."""

from collections.abc import Iterator
from functools import partial

from forgod_env.engine.events import Event
from forgod_env.ruleset import Ruleset
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind
from forgod_plugin.audit.claims.context import AuditContext, gain, lead_wins, ratio
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.content import is_hunted_for, without_cards
from forgod_plugin.audit.games.duels import UNTRAINED, none_of
from forgod_plugin.audit.games.flows import RESOURCES, Resource
from forgod_plugin.audit.games.roster import Roster
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played


def _skipping(ruleset: Ruleset) -> dict[str, Steering]:
    """Each stage, and a player who skips it."""
    cards = ruleset.cards.kinds
    gifts = tuple(card for card in cards if card.sheet.takes_offerings)
    hunting = none_of("monsters") | without_cards(card for card in cards if is_hunted_for(card))
    return {
        "hunt": Steering("who never hunts a monster", ruleset.monsters.kinds, hunting),
        "train": UNTRAINED,
        "offer": Steering("who never gives an offering to a card", gifts, without_cards(gifts)),
        "score": Steering("who never completes a card", cards, none_of("cards")),
    }


def idle_stock(roster: Roster) -> Iterator[Claim]:
    common, most = (roster.common,), roster.intent.max_idle
    for name, resource in RESOURCES.items():
        idle = Measure(
            f"the share of a game's {name} left unspent, on average",
            common,
            partial(_idle, resource),
            above=most,
            scenes=[Scene(f"At the end, much of what the heroes gained in {name} is unspent")],
        )
        yield Claim(Kind.LOOP, name, f"Heroes leave too much of their {name} unspent", [idle])
    if roster.ruleset.setup.cards:
        stuck = Measure(
            "the share of heroes who complete no card before they die or the game ends",
            common,
            _stuck,
            above=most,
            scenes=[Scene("{hero} completes no card before it dies or the game ends", cues.does(Event.DEATH))],
        )
        yield Claim(Kind.LOOP, "hand", "Hands stall: too many heroes get new cards only by dying", [stuck])


def stages(context: AuditContext) -> Iterator[Claim]:
    roster, name = context.roster, context.plan.strongest
    for stage, steering in _skipping(roster.ruleset).items():
        skipping = roster.table(steering(context.agent(name)))
        label = f"the wins that the strongest player ({name}) loses if it{steering.remark.removeprefix('who')}"
        scenes = [
            Scene(f"{{hero}}, {steering.remark}, wins", shows=lambda _usual, own: lead_wins(own) > 0, table=1),
            Scene(f"{{hero}}, {steering.remark}, does no worse than it otherwise would", table=1),
        ]
        measure = gain(label, context.alone(name), skipping, below=roster.intent.min_worth, scenes=scenes)
        yield Claim(Kind.LOOP, stage, f"Skipping the stage “{stage}” costs too little", [measure])


def _idle(resource: Resource, played: Played) -> Sample:
    held = resource.held(played)
    return ratio(held, held + sum(resource.spent(played).values()))


def _stuck(played: Played) -> Sample:
    card, death = played.tally("first_round", Event.CARD), played.tally("first_round", Event.DEATH)
    stuck = (card == 0) | ((death > 0) & (death < card))
    return Sample(stuck.mean(axis=1), watched=(stuck * (1 + (death > 0))).argmax(axis=1))
