"""All that the viewer is told of a fight. `fight.js` reads it. Ticks are counted from the fight's start."""

from dataclasses import asdict
from typing import Any

from forgod_raid.engine.players import MAX_ENERGY
from forgod_raid.engine.state import Kit
from forgod_raid.engine.tables import compile_rules
from forgod_raid.limits import TICKS_A_SECOND, TICKS_A_STEP
from forgod_raid.names import Ability, EnemyRole
from forgod_raid.render.looks import RESPONSE_COLOURS, SEAT_COLOURS
from forgod_raid.render.recording import Recording
from forgod_raid.render.story import tell
from forgod_raid.render.viewer import casts, tracks


def data_of(recording: Recording) -> dict[str, Any]:
    boss, first, story = recording.replay.opening.boss, recording.frames[0], tell(recording)
    rules = compile_rules((boss,))[0]
    kinds = zip(boss.encounter.kinds, rules.phases[0].kinds, strict=False)
    return {
        "title": story.title,
        "boss": story.boss,
        "outcome": story.outcome,
        "moments": [asdict(moment) for moment in story.moments],
        "party": [asdict(each) | _kit(player.kit) for each, player in zip(story.party, first.players, strict=True)],
        "arena": float(first.arena),
        "maxHealth": float(first.max_health),
        "hasPool": bool(rules.has_pool),
        "enrageDamage": boss.file.enrage.damage,
        "phases": [{"name": name, "below": each.below, "goal": each.goal} for name, each in boss.file.phases.items()],
        "kinds": [{"name": name, "role": EnemyRole(kind.role).word} for name, kind in kinds],
        "patterns": casts.patterns(boss, rules),
        "hazards": casts.hazards(recording),
        "flashes": casts.flashes(recording, rules),
        "debuffs": tracks.debuffs(recording),
        "tracks": {
            "fight": tracks.of_fight(recording),
            "players": tracks.of_players(recording),
            "enemies": tracks.of_enemies(recording),
        },
        "abilities": Ability.words(),
        "colours": {"seats": SEAT_COLOURS, "responses": {each.word: hue for each, hue in RESPONSE_COLOURS.items()}},
        "ticksASecond": TICKS_A_SECOND,
        "ticksAStep": TICKS_A_STEP,
    }


def _kit(kit: Kit) -> dict[str, float]:
    abilities = kit.abilities
    return {
        "maxHealth": round(kit.health),
        "maxEnergy": MAX_ENERGY,
        "reviveTicks": int(abilities[Ability.REVIVE].ticks),
        "burstRadius": float(abilities[Ability.BURST].radius),
        "healRadius": float(abilities[Ability.HEAL].radius),
    }
