"""A caption tells every change that its move made, and nothing that changed nothing."""

import re
from bisect import bisect_right
from collections import Counter

from forgod_env.names import Monster
from forgod_env.render.viewer import Timeline
from forgod_env.replay import Replay
from forgod_env.scenario import load_scenario
from worlds import crowded_position, lively_play, random_ruleset

#: Words that tell each change to a hero, whose name is `@`. `~` is the start of a sentence about that hero.
DEATH = r"kills @|~dies"
HARM = r"(holy|corrupt) @ for|attacks @ for|deals @ |~trap and takes"
HERO_CHANGES = {
    "at": rf"~(steps|is now at)|pushes @|{DEATH}",
    "hp-": HARM,
    "hp+": r"~(heals|revives|is back at|gains \d+ HP)",
    "essence+": r"~gains \d+ essence",
    "essence-": r"~(spends |loses [^.]*)\d+ essence",
    "faith-": r"~loses [^.]*\d+ faith",
    "demon-": r"~loses [^.]*\d+ demon",
    "faith+": r"~gains \d+ faith",
    "demon+": r"~gains \d+ demon",
    "corruption+": r"~raises the corruption die",
    "corruption-": r"~turns holy",
    "corruption_on": r"~(puts the corruption die|turns holy)",
    "dice": r"~trains \w+ up",
    "level+": r"~reaches level",
    "offerings": r"~(gives|takes)|gives @|@'s corpse",
    "traded": r"~gives p|gives @",
    "hand": r"~(draws|completes|plays)",
    "clone": r"~(uses Clone|loses their clone)|@'s clone vanishes",
    "traps+": r"~uses Shadow Trap",
    "traps-": r"~loses (the trap|[^.]*their traps)|@'s trap",
    "corpse": rf"{DEATH}|~revives",
    "cooldowns-": r"~shortens the cooldown",
    "stealth+": r"~(uses Stealth|is stealthed)",
    "stealth-": r"~(is no longer stealthed|loses [^.]*Stealth)",
    "bound+": r"~is bound",
    "bound-": r"~(is no longer bound|loses [^.]*binding)",
    "iron_stance+": r"~uses Iron Stance",
    "iron_stance-": r"~(leaves|loses [^.]*) ?Iron Stance",
    "knows_sword+": r"~learns where",
    **{f"{word}+": f"~uses {word.replace('_', ' ')}" for word in ("power_strike", "poison", "enhance")},
    **{
        f"{word}-": f"~(uses up |loses [^.]*){word.replace('_', ' ')}" for word in ("power_strike", "poison", "enhance")
    },
}
TABLE_CHANGES = {
    "round+": r"Round \d+ begins",
    "order": "in the order",
    "sword": "(takes|drops) the sword",
    "sword_holder": "(takes|drops) the sword",
    "sword_seen_by": "learns where|takes the sword",
    "deck-": "draws",
    "discards+": "completes|plays",
    "discards-": "shuffled",
    "ending": "brings about",
    "truce-": "truce is over",
    "meteor_barred+": "bars Meteor",
    "golem_immune+": "is immune",
    **{f"{monster}-": f"hits the {monster}" for monster in Monster.words()},
    **{f"{monster}+": f"The {monster} (heals|revives)" for monster in Monster.words()},
}
#: What follows from a change that is told, or runs down with the steps and the rounds.
IMPLIED = {"movement", "stats", "max_hp", "angel_score", "hand_size", "revives", "turn", "to_act", "winners"}
IMPLIED |= {"walking_over", "cooldowns+", "deck+", "meteor_barred-", "golem_immune-"}
#: The changes whose words are used for nothing else, and that no move undoes.
EXACT = {"essence+", "essence-", "faith+", "demon+", "dice", "level+", "order", "truce-", "hydra+", "stealth-"}


def values_at(tracks, moment):
    values = {name: each[bisect_right(moments, moment) - 1] for name, (moments, each) in tracks.items()}
    flags = (*values.pop("conditions", ()), *values.pop("effects", ()))
    monsters = dict(zip(Monster.words(), values.pop("monster_hp", ()), strict=False))
    return values | dict.fromkeys(flags, 1) | monsters


def changes_of(tracks, moment):
    """Each figure that changed, with `+` or `-` if it has a direction."""
    was, now = values_at(tracks, moment - 1), values_at(tracks, moment)
    for name in was.keys() | now.keys():
        old, new = was.get(name, 0), now.get(name, 0)
        if name in ("traps", "discards"):
            yield from (name + sign for sign, a, b in (("+", new, old), ("-", old, new)) if Counter(a) - Counter(b))
        elif name == "cooldowns":
            yield from {name + "-+"[b > a] for (_, a), (_, b) in zip(old, new, strict=True) if a != b}
        elif old != new and name not in IMPLIED:
            yield name + "-+"[new > old] if type(old) is type(new) is int and name != "sword_holder" else name


def mismatches(changes, words, text, seat=None):
    for change in {*changes, *(EXACT & words.keys())} - IMPLIED:
        pattern = words[change].replace("~", r"(^|\. )@ [^.]*?").replace("@", f"p{seat}")
        if bool(re.search(pattern, text, re.IGNORECASE)) != (change in changes):
            yield seat, change, text


def test_the_captions_of_random_games_match_what_changed():
    seen, wrong = set(), []
    for seed in (*range(24), 26, 44):  # The last two have the rarest changes.
        start = crowded_position(seed, 3 + seed % 4, random_ruleset(seed) if seed % 3 == 2 else None)
        *_, game = lively_play(start, seed, moves=200)
        data = Timeline.of(Replay.from_game(game)).data()
        for moment, caption in enumerate(data["captions"][1:], 1):
            table = set(changes_of(data["table"], moment))
            wrong += mismatches(table, TABLE_CHANGES, caption.text)
            for seat, tracks in enumerate(data["heroes"]):
                changes = set(changes_of(tracks, moment)) - ({"cooldowns-"} if "round+" in table else set())
                wrong += mismatches(changes, HERO_CHANGES, caption.text, seat)
                seen |= changes | table
    assert wrong == []
    assert seen >= HERO_CHANGES.keys() | EXACT


def caption_after(scenario, *moves):
    timeline = Timeline(load_scenario(scenario).position(record=True))
    for move in moves:
        timeline.play(timeline.game.action_of(move))
    return timeline.captions[-1].text


def test_each_monster_s_effect_is_told_by_what_it_does():
    heroes = [{"class": "warrior", "at": [-6, 3]}, {"class": "warrior", "at": [7, -4]}, {"class": "rogue"}]
    scenario = {"movement": 0, "turn": 2, "rolls": [4, 4, 4, 5, 6, 6], "heroes": heroes}
    assert caption_after(scenario | {"monsters": {"hydra": {"hp": 10}}}, "end") == (
        "p2 ends the turn. The Harpy pushes p1 to [7, -5]. The Grindylow attacks p0 for 9. p0 is bound. "
        "The Lich bars Meteor at monsters next round. The Hydra heals 60. The Golem is immune to attacks next round. "
        "Round 2 begins. p0 begins a turn with 0 movement and is no longer bound."
    )
    far_from_all = caption_after(scenario | {"heroes": [{"class": "rogue"}] * 3}, "end")
    assert not re.search("Harpy|Grindylow|Hydra|Troll", far_from_all)


def test_draws_in_a_row_are_told_as_one_and_a_loss_beside_the_death_that_brought_it():
    prayer = {"class": "mage", "at": [0, 0], "cards": ["prayer"], "offerings": {"circle": 1}}
    assert caption_after({"heroes": [prayer, *[{"class": "rogue"}] * 2]}, "card prayer").endswith(
        "draws 2 angel cards."
    )
    doomed = {"class": "mage", "at": [-6, 3], "hp": 1, "clone": [0, 0]}
    scenario = {"turn": 2, "rolls": [4, 4, 4, 5, 6, 6], "monsters": {"lich": {"hp": 0}}}
    told = caption_after(scenario | {"heroes": [doomed, *[{"class": "rogue"}] * 2]}, "end")
    assert "p0 dies and loses their clone. The Lich revives" in told


def test_an_offer_that_had_no_alternative_is_told():
    heroes = [{"class": "mage", "at": [2, 0], "offerings": {"circle": 1}}, {"class": "mage", "at": [3, 0]}]
    assert caption_after({"heroes": [*heroes, {"class": "rogue"}]}, "trade p1") == "p0 offers p1 a circle for nothing."


def test_a_climb_that_ends_a_walk_is_told():
    scenario = {"movement": 9, "heroes": [{"class": "mage", "at": [1, 2]}, *[{"class": "rogue"}] * 2]}
    assert caption_after(scenario, "step E") == "p0 steps E to [2, 2] and loses their movement to the climb."
