"""All of an audit's claims. Each compares the best players that were found, or describes the reference's games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from forgod_core.amounts import capital, percent
from forgod_cult.agents import Steward
from forgod_cult.audit.choices import doctrines, weapons
from forgod_cult.audit.economy import lacks
from forgod_cult.audit.hunters import BANNED, DEALT, NEGLECT, REFERENCE, SHALLOW, cycled, farm_limits
from forgod_cult.audit.losses import lead, loss, played_by, ratio
from forgod_cult.audit.measuring import absence, best_income, tally, unspent, value, works
from forgod_cult.audit.seating import Seating, SharedTable
from forgod_cult.names import RESOURCES, Outcome, Quantity
from forgod_cult.restrictions import NEEDS, NO_COLLAPSE, neglecting
from forgod_cult.ruleset import Ruleset
from forgod_cult.tables import Played
from forgod_eval.audit.claims.claim import Claim, Measure, Sample
from forgod_eval.audit.claims.scenes import Scene
from forgod_eval.audit.document import Unit

#: The buildings and techs, and the days of an absence, from which a game counts in full.
_USUAL_WORKS, _USUAL_ABSENCE = 30, 10
_REFERENCE_GAME = (Scene("A game of the reference"),)


def all_claims(seating: Seating) -> list[Claim]:
    kinds = _loop, _pressure, _needs, _moral, _idle, _pace, weapons, _combat, doctrines, _dominant, _farms, _content
    return [claim for kind in kinds for claim in kind(seating)]


def claim_ids(ruleset: Ruleset) -> list[str]:
    return [claim.id for claim in all_claims(Seating(ruleset, {}))]


def _loop(seating: Seating) -> Iterator[Claim]:
    intent, who = seating.ruleset.file.intent, seating.who("homebody")
    share = Measure(
        f"the buildings and techs of {who} by day {intent.homebody_day}, as a share of the reference's",
        (seating.table("homebody"), seating.table(NO_COLLAPSE)),
        lambda own, usual: ratio(works(own), works(usual), _USUAL_WORKS, 3),
        span=(0, 3),
        above=intent.homebody_share,
        slack=(0, seating.headroom("homebody")),
        scenes=[Scene(f"A game of {who}")],
    )
    yield Claim("loop", "crusading", "The cult grows without crusades", [share])
    for name, words, least in (
        ("tending", "Crusades succeed without tending the cult", intent.min_tending_loss),
        ("preaching", "Crusades succeed without sermons", intent.min_preaching_loss),
        ("rituals", "Crusades succeed without rituals", intent.min_rituals_loss),
        ("research", "Crusades succeed without research", intent.min_research_loss),
    ):
        yield Claim("loop", name, words, [loss(seating, f"no_{name}", below=least)])


def _pressure(seating: Seating) -> Iterator[Claim]:
    intent = seating.ruleset.file.intent
    for name, words in (("never_home", "Nothing calls the leader home"), ("long_stay", "Nothing hurries the leader")):
        yield Claim("pressure", name, words, [loss(seating, name, below=intent.min_pressure_loss)])

    def longer(frozen: Played, usual: Played) -> Sample:
        sample = ratio(absence(frozen), absence(usual), _USUAL_ABSENCE, 6)
        return sample._replace(values=np.subtract(sample.values, 1))

    kind = seating.judge("frozen", REFERENCE)
    measure = Measure(
        played_by(kind, "how much longer the absences are if the cult is frozen during them"),
        (seating.table("frozen", kind), seating.table(REFERENCE, kind)),
        longer,
        span=(-1, 5),
        below=intent.min_longer_absence,
        slack=(0, seating.search("frozen", kind).left),
        is_exact=seating.ruleset.file.clock.frozen_while_away,
        scenes=[Scene(f"A game of {seating.who(REFERENCE, kind)}", table=1)],
    )
    yield Claim("pressure", "frozen", "The cult's wants do not cut crusades short", [measure])


def _needs(seating: Seating) -> Iterator[Claim]:
    least = seating.ruleset.file.intent.min_need_gain
    for need in NEEDS:
        label = f"the gain if {need} has no consequences"
        gain = lead(seating, label, f"no_{need}", REFERENCE, below=least, floor=0)
        neglect = _neglect(seating, need, replace(gain, label=label))
        yield Claim("need", need, f"{capital(need)} hardly matters", [gain, neglect], quorum=1)


def _neglect(seating: Seating, need: str, gain: Measure) -> Measure:
    """The reference is at least as good as a player who neglects the need, so a small gain on that one is proof.

    If the need is harmless, both play the very same games, and more search would serve both alike.
    """
    player = seating.player(f"no_{need}")
    careless = SharedTable(
        (Steward("careless", player.tactics.changed(NEGLECT[need])),), neglecting(seating.ruleset, need)
    )
    return replace(
        gain,
        label=f"{gain.label}, on a player who neglects it",
        tables=(seating.table(f"no_{need}"), careless),
        slack=(0, SHALLOW.reach * seating.search(f"no_{need}").left),
        scenes=[Scene(f"A game of a player who neglects {need}", table=1)],
    )


def _moral(seating: Seating) -> Iterator[Claim]:
    intent = seating.ruleset.file.intent
    banned = loss(seating, "kind", below=intent.min_temptation, above=intent.max_temptation)
    yield Claim("moral", "ban", "Cruelty is compulsory", [banned], words_if_low="Cruelty is no temptation")
    yield Claim("moral", "always", "Cruelty has no price", [loss(seating, "cruel", below=intent.min_cruelty_loss)])


def _idle(seating: Seating) -> Iterator[Claim]:
    tables, most = (seating.table(REFERENCE),), seating.ruleset.file.intent.max_unspent

    def count(missing: int, played: Played) -> Sample:
        return Sample(np.full(len(played), missing))

    def left(resource: str, played: Played) -> Sample:
        return Sample(*unspent(played, resource))

    for resource in Quantity.words()[:RESOURCES]:
        missing = lacks(seating.ruleset, resource)
        label, words = f"how many of a source and a sink {resource} lacks", " or a ".join(missing or ("source", "sink"))
        exact = Measure(label, tables, partial(count, len(missing)), Unit.COUNT, (0, 2), above=0, is_exact=True)
        exact = replace(exact, scenes=_REFERENCE_GAME)
        yield Claim(
            "idle", resource, f"The rules give {resource} no {words.replace(' a ', ' ')}", [exact], aspect="file"
        )
        label = f"the share of the reference's {resource} that is never spent"
        share = Measure(label, tables, partial(left, resource), above=most, scenes=_REFERENCE_GAME)
        yield Claim("idle", resource, f"Too much of the {resource} is never spent", [share], aspect="unspent")


def _pace(seating: Seating) -> Iterator[Claim]:
    intent = seating.ruleset.file.intent
    measure = partial(Measure, tables=(seating.table(REFERENCE),), scenes=_REFERENCE_GAME)

    def is_early(played: Played) -> Sample:
        return Sample((played.states["outcome"] == Outcome.WON) & (played.states["day"] < intent.early_day))

    def has_slain(played: Played) -> Sample:
        day = tally(played, "first_boss_day")
        return Sample((day > 0) & (day <= intent.first_boss_day))

    def fights(played: Played) -> Sample:
        return Sample(tally(played, "combat_decisions") / played.lengths)

    label = f"the share of the reference's games that are won before day {intent.early_day}"
    early = measure(label, sample=is_early, above=intent.max_early_wins)
    yield Claim("pace", "early_wins", "The game is won too soon", [early])
    label = f"the share of the reference's games that slay a boss by day {intent.first_boss_day}"
    first = measure(label, sample=has_slain, below=intent.min_first_bosses)
    yield Claim("pace", "first_boss", "The first boss falls too late", [first])
    label = "the share of the reference's decisions that are in combat"
    share = measure(label, sample=fights, below=intent.min_combat_share, above=intent.max_combat_share)
    yield Claim("pace", "combat", "There is too much combat", [share], words_if_low="There is too little combat")


def _combat(seating: Seating) -> Iterator[Claim]:
    intent = seating.ruleset.file.intent
    striking = loss(seating, "striking", below=intent.min_striking_loss)
    yield Claim("combat", "striking", "Striking alone is enough", [striking])
    blind = loss(seating, "blind", below=intent.min_blind_loss)
    yield Claim("combat", "blind", "The loadout asks for no improvising", [blind])


def _dominant(seating: Seating) -> Iterator[Claim]:
    least = seating.ruleset.file.intent.min_reference_lead
    for name in seating.hunters:
        style, _, weapon = name.partition(".")
        if style in ("rush", "loot", "reroll", "cycle"):
            measure = loss(seating, name, counted=cycled if style == "cycle" else value, below=least)
            words = f"{capital(seating.who(name))} does as well as any"
            yield Claim("dominant", style, words, [measure], aspect=weapon or None)


def _farms(seating: Seating) -> Iterator[Claim]:
    def income(resource: str, limit: float, played: Played) -> Sample:
        return Sample((best_income(played, resource) / limit).clip(max=4))

    days = seating.ruleset.file.intent.farm_days
    for resource, limit in farm_limits(seating.ruleset).items():
        name = f"farm.{resource}"
        measure = Measure(
            f"a hunter's {resource} over its best {days} days, where {limit:g} a day is {percent(1)}",
            (seating.table(name),),
            partial(income, resource, limit),
            span=(0, 4),
            above=1,
            slack=(0, seating.search(name).left),
            scenes=[Scene(f"A game of {seating.who(name)}")],
        )
        yield Claim("farm", resource, f"{capital(resource)} can be farmed", [measure])


def _content(seating: Seating) -> Iterator[Claim]:
    items, least = seating.ruleset.catalogue.of(*BANNED, *DEALT), seating.ruleset.file.intent.min_content_worth
    names = Counter(item.name for item in items)
    for item in items:
        if item.section in DEALT:
            label, other = f"what {item.name}, dealt on every crusade, gains on no {DEALT[item.section]}", item.section
        else:
            label, other = f"what banning {item.name} costs the best player that uses it", item.key
        user, without = f"with.{item.key}", f"without.{other}"
        worth = lead(seating, label, user, without, below=least)
        worth = replace(worth, scenes=[Scene(f"A game of {seating.who(user, seating.judge(user, without))}")])
        words = f"Nobody would miss the {DEALT.get(item.section, item.section[:-1])} {item.name}"
        yield Claim("dead_content", item.name, words, [worth], aspect=item.section if names[item.name] > 1 else None)
