"""Gain with no risk or no limit: from a monster, a card, a skill that strikes from afar, or dying."""

from collections.abc import Iterator

from forgod_agents.bots.strategy import PARAMETERS
from forgod_env.engine.events import Event
from forgod_env.limits import MAX_RADIUS
from forgod_env.names import Side, Skill
from forgod_env.render.titles import title
from forgod_env.ruleset.cards import CardKind
from forgod_env.ruleset.monsters import MonsterKind
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Unit
from forgod_plugin.audit.claims.context import AuditContext, gain, ratio
from forgod_plugin.audit.claims.kinds.encounters import safe_rounds
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.content import cards_of, monsters_of
from forgod_plugin.audit.games.duels import duel, fights
from forgod_plugin.audit.games.steering import Steering
from forgod_plugin.played import Played

#: The skills that can hit a monster from where it cannot strike back.
RANGED = (Skill.SWORD_WAVE, Skill.SHURIKEN, Skill.ARROW, Skill.METEOR)
#: A monster is farmed if it falls in more than this share of the rounds, and a skill if it gains more of the essence.
MOSTLY = 0.5
#: A card is farmed if one hero completes it this often in a game, in more than this share of the games.
REPEATS, OFTEN = 5, 0.1

_CAREFUL = Steering("never dying on purpose", parameters={"dead_hand": 0, "martyrdom": 0})


def farms(context: AuditContext) -> Iterator[Claim]:
    ruleset = context.roster.ruleset
    yield from (_monster(context, monster) for monster in monsters_of(ruleset))
    yield from (_card(context, card) for card in cards_of(ruleset))
    yield from (_skill(context, skill) for skill in RANGED)
    yield from (_dying(context, side) for side in Side)


def _monster(context: AuditContext, monster: MonsterKind) -> Claim:
    table = duel(context.roster.ruleset, context.duellist(monster))
    kills = Measure(
        "the share of rounds in which a lone hero who keeps to it slays it",
        (table,),
        lambda played: ratio(fights(played, monster)["kills"], played.rounds),
        above=MOSTLY,
        scenes=[Scene(f"{{hero}} slays the {title(monster)} round after round", cues.does(Event.SLAY, monster, 2))],
    )
    words = f"The {title(monster)} can be slain safely, round after round"
    return Claim(Kind.FARM, monster.word, words, [kills, safe_rounds(table, monster)])


def _card(context: AuditContext, card: CardKind) -> Claim:
    content = context.contents[card.word]
    repeats = Measure(
        f"the share of games in which {content.holder} completes it {REPEATS} times or more",
        (context.uses(card.word).pushed,),
        lambda played: Sample(content.uses(played) >= REPEATS),
        above=OFTEN,
        scenes=[Scene(f"{{hero}} {content.deed} {REPEATS} times or more", cues.does(Event.CARD, card, REPEATS))],
    )
    return Claim(Kind.FARM, card.word, f"{title(card)} can be completed again and again", [repeats])


def _skill(context: AuditContext, skill: Skill) -> Claim:
    tables = (context.uses(skill.word).pushed,)

    def from_afar(played: Played) -> Sample:
        return ratio(played.chronicle("far_essence", skill)[:, 0], played.chronicle("essence")[:, 0].sum(axis=1))

    def distance(played: Played) -> Sample:
        return ratio(played.chronicle("far_tiles", skill)[:, 0], played.chronicle("far_essence", skill)[:, 0])

    label = f"the share of {context.contents[skill.word].holder}'s essence that it gains out of the monsters' reach"
    scene = Scene(f"{{hero}} gains most of its essence with {title(skill)}, out of reach", cues.shoots(skill))
    return Claim(
        Kind.FARM,
        skill.word,
        f"{title(skill)} gains essence too safely",
        [Measure(label, tables, from_afar, above=MOSTLY, scenes=[scene])],
        context=[Measure("its mean distance to the monster then", tables, distance, Unit.TILES, (0, 2 * MAX_RADIUS))],
    )


def _dying(context: AuditContext, side: Side) -> Claim:
    """A bot has the seat in every population, since only a bot can be told why to die."""
    roster, name = context.roster, context.plan.strongest_for[side]
    worth = max(roster.strategies[name].dead_hand, PARAMETERS["dead_hand"].default)
    measure = gain(
        f"the wins that the best {side.word} bot ({name}) gains by dying when it can play no card",
        roster.table(Steering("dying to draw", parameters={"dead_hand": worth})(roster.bot(name))),
        roster.table(_CAREFUL(roster.bot(name))),
        above=roster.intent.min_worth,
        scenes=[
            Scene(
                "{hero} lets a monster kill it, and wins more than if it never died on purpose",
                cues.falls_to(None),
                lambda dying, _careful: dying.chronicle("deaths")[:, 0].any(axis=1),
            )
        ],
    )
    return Claim(
        Kind.FARM, "dying", f"On the {side.word} route, dying to draw a card pays", [measure], aspect=side.word
    )
