"""What each skill, card and monster, and trading, is worth to a player: forbid it, and measure the loss."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from forgod_core.amounts import capital
from forgod_env.render.titles import title
from forgod_env.ruleset.cards import CardKind
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Kind, Reading
from forgod_plugin.audit.claims.context import AuditContext, gain, wins
from forgod_plugin.audit.games import cues
from forgod_plugin.audit.games.content import Content, cards_of
from forgod_plugin.audit.populations.hunters import LEARNER
from forgod_plugin.played import Played
from forgod_plugin.tables import Table

#: A player has learned to use new content if it does so in more than this share of the games that invite it to.
LEARNED = 0.1


def contents(context: AuditContext) -> Iterator[Claim]:
    least, most = context.roster.intent.min_worth, context.roster.intent.max_advantage
    for word, content in context.contents.items():
        plain, pushed, forbidden = context.uses(word)
        adds, name = f"the wins that {content.title} adds for {content.holder}", capital(content.title)
        whose = partial(_whose, None if LEARNER in context.roster.policies else context.plan.users[word])
        used = partial(Scene, cue=content.cue, shows=content.is_used)
        pays = used(f"{{hero}} {content.deed}, and wins more than in the same game without it")
        too_much = [gain(adds, plain, forbidden, above=context.edge, scenes=[pays])]
        if "dealt" in content.given:  # Any card is worth much more than a blank, which would stall the hand.
            too_much.append(wins(f"the wins of a hero who starts with {content.title}", plain, above=most))
        yield Claim(Kind.DOMINANT, word, f"{name} is worth too much", too_much, notes=whose)
        in_vain = [
            used(f"{{hero}} {content.deed}, and does no better than in the same game without it"),
            Scene(f"{{hero}} never {content.deed}, though pushed to", shows=partial(_is_unused, content)),
        ]
        too_little = [
            gain(adds, plain, forbidden, below=least),
            gain(f"{adds}, if pushed to use it", pushed, forbidden, below=least, scenes=in_vain),
        ]
        # It can change no game in which it is never legal.
        label = f"the most that {content.title} could add, by the games in which it is ever legal"
        never = [Scene(f"{{hero}} never {content.deed}, which is not legal at any time")]
        legal = partial(_ever_legal, content.actions)
        rare = wins(label, pushed, legal, below=least, scenes=never) if content.actions else None
        dead = Claim(Kind.DEAD_CONTENT, word, f"{name} is worth too little", too_little, suffices=rare, notes=whose)
        yield _if_learned(dead, content, pushed) if content.is_new else dead


def _if_learned(claim: Claim, content: Content, pushed: Table) -> Claim:
    """New content that goes unused may only be beyond these players, so its worth is then untested."""
    label = f"the share of games in which {content.holder} {content.deed}, if pushed to"
    used = Measure(label, (pushed,), lambda played: Sample(content.is_used(played)), above=LEARNED)
    return replace(claim, conditions=[*claim.conditions, used], suffices=None, premise=used)


def payouts(context: AuditContext) -> Iterator[Claim]:
    """An overpaid card need not show in wins, if it is hard to complete or its ending is rare."""
    for card in cards_of(context.roster.ruleset):
        track, points = ("faith", "faith") if card.sheet.faith >= card.sheet.demon else ("demon", "demon points")
        more = f"more {points} than any rival without it gets all game"
        measure = Measure(
            f"the share of heroes completing {title(card)} whom it pays {more}",
            (context.uses(card.word).pushed,),
            partial(_outscores, card, track),
            above=context.roster.intent.bad_sign,
            scenes=[Scene(f"{title(card)} pays {{hero}} {more}", cues.pays_most(card))],
        )
        yield Claim(Kind.DOMINANT, card.word, f"{title(card)} outscores all else by itself", [measure], aspect="points")


def _outscores(card: CardKind, track: str, played: Played) -> Sample:
    """Whether the card paid the lead more than any rival has on that track. Rivals who complete a copy are left out."""
    paid = played.chronicle("points", card)
    others = played.hero(track) * (paid == 0)
    return Sample(paid[:, 0] > others[:, 1:].max(axis=1), played.tally("cards", card)[:, 0] > 0)


def _is_unused(content: Content, pushed: Played, _forbidden: Played) -> NDArray[np.bool_]:
    return ~content.is_used(pushed)


def _ever_legal(actions: list[int], played: Played) -> Sample:
    return Sample(played.players * played.chronicle("offered")[:, 0, actions].any(axis=1))


def _whose(user: str | None, _readings: dict[Measure, Reading]) -> Iterator[str]:
    if user:
        yield f"It is measured for {user}, the scripted player that most often wins with it."
