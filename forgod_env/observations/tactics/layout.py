"""The entries of the `tactics` observation. docs/observations.md explains each."""

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import LANDINGS, RIVALS
from forgod_env.names import CARD_KINDS, CLASS_SKILLS, CLASSES, DIRECTIONS, MONSTERS, SHAPES, SIDES, STATS
from forgod_env.observations.layout import PromptView, floats


class Journey(Record):
    turns: float = floats()
    arrives: float = floats()
    there: float = floats()
    burns: float = floats()


class Prey(Record):
    hp: float = floats()
    blows: float = floats()
    attack_kills: float = floats()
    skill_kills: float = floats()
    double_kills: float = floats()
    danger: float = floats()


class Standing(Record):
    """What is public of any hero."""

    hero_class: Row = floats(CLASSES)
    stats: Row = floats(STATS)
    level: float = floats()
    offerings: Row = floats(SHAPES)
    points: Row = floats(SIDES)
    lead: Row = floats(SIDES)
    leads: Row = floats(SIDES)
    hand_size: Row = floats(SIDES)
    corrupt: float = floats()
    corruption: float = floats()
    knows_sword: float = floats()
    holds_sword: float = floats()
    in_village: float = floats()
    guarded: float = floats()
    revives_in: float = floats()


class Spot(Record):
    """What awaits the observer on a tile."""

    hurts: float = floats()
    monster: float = floats()
    neighbours: float = floats()
    solitude: float = floats()
    heals: float = floats()
    hill: float = floats()


class Situation(Record):
    prompt: PromptView = field(PromptView)
    players: float = floats()
    round_number: float = floats()
    rounds_left: float = floats()

    standing: Standing = field(Standing)
    hp: float = floats()
    health: float = floats()
    essence: float = floats()
    high_dice: Row = floats(STATS)
    level_lead: float = floats()
    cooldowns: Row = floats(CLASS_SKILLS)
    readied: float = floats()
    clone: float = floats()
    traps: float = floats()

    has_turn: float = floats()
    movement: float = floats()
    may_move: float = floats()
    may_attack: float = floats()
    int_left: float = floats()
    offers: float = floats()
    deeds: float = floats()

    hand: Row = floats(CARD_KINDS)
    payable: Row = floats(SIDES)
    may_pray: float = floats()
    affords_victory: float = floats()
    faith_for_demon_king: float = floats()
    demon_king_wins: float = floats()
    balrog_wins: float = floats()

    here: Spot = field(Spot)
    temple: Journey = field(Journey)
    castle: Journey = field(Journey)
    home: Journey = field(Journey)
    sword: Journey = field(Journey)
    sword_to_temple: float = floats()
    sword_public: float = floats()
    monster_hp: Row = floats(MONSTERS)


class RivalView(Record):
    alive: float = floats()
    standing: Standing = field(Standing)
    journey: Journey = field(Journey)
    prey: Prey = field(Prey)
    distance: float = floats()
    turns_to_temple: float = floats()
    turns_to_castle: float = floats()
    turns_to_sword: float = floats()
    yet_to_move: float = floats()
    traded: float = floats()
    hit_me: float = floats()
    deed: float = floats()
    in_prompt: float = floats()


class QuarryView(Record):
    kind: Row = floats(MONSTERS)
    journey: Journey = field(Journey)
    prey: Prey = field(Prey)
    offerings: Row = floats(SHAPES)
    wanted: Row = floats(SIDES)
    crowd: float = floats()
    immune: float = floats()


class DirectionView(Record):
    spot: Spot = field(Spot)
    to_temple: float = floats()
    to_castle: float = floats()
    to_sword: float = floats()
    on_landmark: float = floats()
    # The first figure on the line.
    hero: float = floats()
    monster: float = floats()
    adjacent: float = floats()
    blows: float = floats()
    skill_kills: float = floats()
    double_kills: float = floats()
    corrupt: float = floats()
    holds_sword: float = floats()
    deed: float = floats()


class LandingView(Record):
    mountain: float = floats()
    monster: float = floats()
    from_temple: float = floats()


class Tactics(Record):
    situation: Situation = field(Situation)
    rivals: Many[RivalView] = field(RivalView, RIVALS)
    monsters: Many[QuarryView] = field(QuarryView, MONSTERS)
    directions: Many[DirectionView] = field(DirectionView, DIRECTIONS)
    landings: Many[LandingView] = field(LandingView, len(LANDINGS))
