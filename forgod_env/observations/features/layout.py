"""The entries of the `features` observation. docs/observations.md explains each."""

from forgod_core.compiling.records import Many, Record, Row, field
from forgod_env.engine.actions import LANDINGS, RIVALS, TERMS
from forgod_env.engine.state import QUESTIONS, Goal
from forgod_env.limits import MAX_CARD_KINDS, MAX_MONSTERS
from forgod_env.names import CLASSES, DIRECTIONS, SHAPES, SIDES, SKILLS, STATS
from forgod_env.observations.layout import floats
from forgod_env.observations.tactics.layout import Journey, Spot, Standing


class Target(Record):
    """A living hero or monster, as something for the observer to hit."""

    hp: float = floats()
    turns_to_kill: float = floats()
    attack_kills: float = floats()
    skill_kills: float = floats()
    boosted_skill_kills: float = floats()
    turn_kills: float = floats()
    danger: float = floats()
    hit_pays: Row = floats(SIDES)
    kill_pays: Row = floats(SIDES)
    deed: float = floats()


class OfferingView(Record):
    present: float = floats()
    owned: float = floats()
    pays: Row = floats(SIDES)


class Exchange(Record):
    gives: OfferingView = field(OfferingView)
    gets: OfferingView = field(OfferingView)


class SkillView(Record):
    banned: float = floats()
    cooldown: float = floats()
    int_short: float = floats()
    cost_change: float = floats()
    cooldown_change: float = floats()
    power_change: float = floats()


class DeckChanges(Record):
    """How one side's cards differ from the game as written."""

    share: float = floats()
    points: Row = floats(SIDES)
    draws: float = floats()
    corrupting: float = floats()
    ending: float = floats()


class RuleChanges(Record):
    """How the rules differ from the game as written, in which all of this is 0."""

    movement_dice: float = floats()
    step_cost: float = floats()
    move_after_acting: float = floats()
    attacks: float = floats()
    training_cost: float = floats()
    training_gain: float = floats()
    max_hp: Row = floats(CLASSES)
    fire_damage: float = floats()
    castle_damage: float = floats()
    healing: float = floats()
    killer_share: float = floats()
    first_die: float = floats()
    die_per_kill: float = floats()
    max_die: float = floats()
    die_gain_corrupts: float = floats()
    revival_rounds: float = floats()
    revival_hp: float = floats()
    revival_cards: float = floats()
    revival_may_corrupt: float = floats()
    rewards_keep_side: float = floats()
    regular_draws: float = floats()
    ending_faith: float = floats()
    ending_hp: float = floats()
    deck: Many[DeckChanges] = field(DeckChanges, SIDES)


class SituationFeatures(Record):
    question: Row = floats(QUESTIONS)
    exchange: Exchange = field(Exchange)
    goal: Row = floats(len(Goal))
    players: float = floats()
    round_number: float = floats()
    last_rounds: float = floats()
    truce: float = floats()
    changes: RuleChanges = field(RuleChanges)

    standing: Standing = field(Standing)
    hp: float = floats()
    wounds: float = floats()
    trainings: float = floats()
    high_dice: Row = floats(STATS)
    level_lead: float = floats()
    skills: Many[SkillView] = field(SkillView, SKILLS)
    readied: float = floats()
    clone: float = floats()
    clone_nearer: Row = floats(3)
    traps: float = floats()
    bound: float = floats()
    no_trading: float = floats()
    no_training: float = floats()
    no_healing: float = floats()

    out_of_turn: float = floats()
    movement: float = floats()
    may_move: float = floats()
    attacks_left: float = floats()
    int_left: float = floats()
    offers: float = floats()

    payable: Row = floats(SIDES)
    unseen_endings: float = floats()
    unseen_protections: float = floats()

    here: Spot = field(Spot)
    temple: Journey = field(Journey)
    castle: Journey = field(Journey)
    home: Journey = field(Journey)
    sword: Journey = field(Journey)
    sword_to_temple: float = floats()
    sword_public: float = floats()
    nearest_monster: float = floats()
    nearest_loot: Row = floats(SIDES)
    adjacent_monster: Target = field(Target)
    ending_monster_hurt: float = floats()


class RivalFeatures(Record):
    seated: float = floats()
    standing: Standing = field(Standing)
    journey: Journey = field(Journey)
    target: Target = field(Target)
    near: float = floats()
    near_temple: float = floats()
    near_castle: float = floats()
    near_sword: float = floats()
    faith_to_end: float = floats()
    reaches_me: float = floats()
    kills_me: float = floats()
    shoots_me: float = floats()
    shot_kills_me: float = floats()
    yet_to_move: float = floats()
    traded: float = floats()
    hit_me: float = floats()
    ally: float = floats()
    in_prompt: float = floats()


class MonsterFeatures(Record):
    aimed_at: float = floats()
    banned: float = floats()
    revives: float = floats()
    journey: Journey = field(Journey)
    target: Target = field(Target)
    loot: float = floats()
    loot_pays: Row = floats(SIDES)
    to_temple: float = floats()
    to_castle: float = floats()
    crowd: float = floats()
    immune: float = floats()
    kill_ends: float = floats()
    kill_wins: float = floats()
    pushes: float = floats()
    binds: float = floats()
    heals: float = floats()
    spares_me: float = floats()


class DirectionFeatures(Record):
    spot: Spot = field(Spot)
    cost: float = floats()
    to_temple: float = floats()
    to_castle: float = floats()
    to_sword: float = floats()
    on_landmark: float = floats()
    on_corpse: float = floats()
    beside_deed: float = floats()
    beside_kill: float = floats()
    in_line: float = floats()
    # The first figure that a skill in this direction would hit.
    hero: float = floats()
    monster: float = floats()
    adjacent: float = floats()
    target: Target = field(Target)
    corrupt: float = floats()
    holds_sword: float = floats()
    leads: float = floats()
    ally: float = floats()
    leap_to_temple: float = floats()
    leap_to_castle: float = floats()


class LandingFeatures(Record):
    mountain: float = floats()
    hurts: float = floats()
    monster: float = floats()
    from_temple: float = floats()
    from_castle: float = floats()
    temple: float = floats()


class CardFeatures(Record):
    held: float = floats()
    banned: float = floats()
    ready: float = floats()
    demon_side: float = floats()
    # Its reward.
    pays: Row = floats(SIDES)
    die: float = floats()
    corrupts: float = floats()
    draws: float = floats()
    ends: float = floats()
    wins: float = floats()
    # Its condition.
    passive: float = floats()
    at_temple: float = floats()
    at_castle: float = floats()
    on_hero: float = floats()
    on_monster: float = floats()
    needs_kill: float = floats()
    blocked: float = floats()
    near: float = floats()
    arrives: float = floats()
    turns_to_kill: float = floats()
    takes: float = floats()
    offerings_short: float = floats()
    faith_short: float = floats()
    level_short: float = floats()
    die_short: float = floats()
    sword_short: float = floats()


class Features(Record):
    """The extended form. The game as written has no rows for the slots that it does not use."""

    situation: SituationFeatures = field(SituationFeatures)
    rivals: Many[RivalFeatures] = field(RivalFeatures, RIVALS)
    cards: Many[CardFeatures] = field(CardFeatures, MAX_CARD_KINDS)
    shapes: Many[OfferingView] = field(OfferingView, SHAPES)
    monsters: Many[MonsterFeatures] = field(MonsterFeatures, MAX_MONSTERS)
    directions: Many[DirectionFeatures] = field(DirectionFeatures, DIRECTIONS)
    landings: Many[LandingFeatures] = field(LandingFeatures, len(LANDINGS))
    terms: Many[Exchange] = field(Exchange, len(TERMS))
