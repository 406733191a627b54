"""The rules that belong to no one card, skill, monster or terrain."""

from collections.abc import Callable

from forgod_env.limits import MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS
from forgod_env.names import Side
from forgod_env.render.glossary.cards import angel_endings, demand, rewards
from forgod_env.render.glossary.monsters import present
from forgod_env.render.glossary.phrases import sentences, times
from forgod_env.render.story.clauses import counted, series
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset


def _angel_ending(ruleset: Ruleset) -> str:
    ways = [
        f"{card.title} ({demand(ruleset, card)}{'; you need not hold this card' * ruleset.needs_no_card(card)})"
        for card in angel_endings(ruleset)
    ]
    if not ways:
        return "No card can bring about the angel ending."
    cards_named = f"the card {' or '.join(ways)}"
    return f"The angel ending comes when anyone completes {cards_named}: the most faith minus demon points wins."


def _aim(ruleset: Ruleset) -> str:
    return sentences(
        "Complete cards for faith or demon points, and have the best score when the game ends.",
        _angel_ending(ruleset),
        "The demon ending comes when a corrupt hero who holds the sword enters the temple:",
        "the most demon points minus faith wins.",
        *(
            f"{card.title} brings it about too."
            for card in ruleset.cards.kinds
            if card.sheet.ends == Side.DEMON.word and (card.sheet.copies or ruleset.needs_no_card(card))
        ),
        "The dead are scored too.",
        "In a tie, whoever ended the game wins alone if among the tied. If not, the tied share the win.",
        f"With no ending after round {ruleset.max_rounds}, nobody wins.",
    )


def _turn(ruleset: Ruleset) -> str:
    turn, truce = ruleset.turn, ruleset.truce.rounds
    return sentences(
        f"Your movement is {f'{turn.movement_dice}d6 + ' if turn.movement_dice else ''}DEX.",
        "Each step onto an adjacent tile with no hero on it pays that tile's cost.",
        "You may also attack, use skills and train,",
        "before or after any step." if turn.move_after_acting else "but any of those ends your walking.",
        "Completing a card, trading, looting a corpse and taking the sword are free, at any point.",
        "Ending the turn in a village heals you.",
        "After everyone's turn the monsters act.",
        "Whoever had more movement left goes earlier in the next round, and equals keep their order.",
        truce
        and f"To the end of round {truce} there is a truce: no attack or skill can choose or hit a hero or a clone, "
        "and no trap goes off.",
    )


def _setup(ruleset: Ruleset) -> str:
    return sentences(
        f"Each of {MIN_PLAYERS} to {MAX_PLAYERS} players takes a class, which several may share,",
        f"and draws {counted(ruleset.setup.cards, 'card')}.",
        ruleset.setup.keep < ruleset.setup.cards and f"It keeps {ruleset.setup.keep}, and discards the rest.",
        "Hands are secret, but for how many are of each side.",
        "Heroes start holy and unhurt, in seat order, on the free tile of their class's village nearest the temple,",
        "or on the nearest free plain if it is full.",
        "A random rogue, or any hero if there is none, opens round 1, and seat order follows.",
    )


def _level(_: Ruleset) -> str:
    return (
        "STR, DEX and INT are each the total of two dice. Your level is the best of them, without the corruption die. "
        "It sets your maximum HP, and a rise in that adds as much to your HP."
    )


def _attack(ruleset: Ruleset) -> str:
    attacks = ruleset.turn.attacks
    return sentences(
        f"A basic attack deals STR to an adjacent monster, hero or clone. You have {attacks} a turn.",
        "An attack or a damaging skill that lands is a hit, even for 0.",
        "You gain 1 essence for each HP that you take from a monster.",
        "A push moves a hero one tile straight away, unless that tile is missing, a lair, barred or occupied.",
    )


def _skills(ruleset: Ruleset) -> str:
    limit, cheapest = ruleset.turn.skills, min(skill.cost for _, skill in ruleset.skills)
    limit_matters = (limit + 1) * cheapest <= MAX_LEVEL + ruleset.corruption.max_die
    return sentences(
        "The costs of the skills that you use in a turn add up to at most your INT.",
        limit_matters and f"You may use {counted(limit, 'skill')} a turn.",
        "A skill with cooldown N is ready again N rounds later. One that would have no effect cannot be used.",
    )


def _train(ruleset: Ruleset) -> str:
    training = ruleset.training
    return sentences(
        f"Name a stat, pay {times(training.cost_per_level, 'your level')} in essence and roll a d6.",
        f"Of that stat's dice that show less than the roll, the higher goes up by {training.gain}, to at most 6.",
        "If neither shows less, you gain nothing. Train as often as you can pay.",
    )


def _trade(ruleset: Ruleset) -> str:
    return sentences(
        "Offer an adjacent hero a gift of one offering, either way, or a swap of two of different shapes.",
        f"You have {counted(ruleset.turn.trade_offers, 'offer')} a turn.",
        "Once one is accepted, the two have traded for good.",
    )


def _as_rounds_begin(period: int) -> str:
    rounds = "each round begins" if period == 1 else f"rounds {period}, {2 * period} and so on begin"
    return f"As {rounds}, before revivals"


def _cards(ruleset: Ruleset) -> str:
    deck, size = ruleset.deck, sum(card.copies for _, card in ruleset.cards)
    return sentences(
        f"The deck has {counted(size, 'card')}, and hands have",
        f"a limit of {deck.hand_limit}." if deck.hand_limit else "no limit.",
        deck.hand_limit and "A living hero who holds more discards down to it at once.",
        "In your turn you may complete any card whose condition you meet, angel or demon.",
        *(
            f"{card.title} needs no card, and pays {series(rewards(ruleset, card))}."
            for card in filter(ruleset.needs_no_card, ruleset.cards.kinds)
        ),
        "A reward draws the first cards of its own side in the deck."
        if deck.rewards_keep_side
        else "A reward draws from the top.",
        deck.draw_every and f"{_as_rounds_begin(deck.draw_every)}, each living hero draws the top card.",
        deck.last_draw_every
        and f"{_as_rounds_begin(deck.last_draw_every)}, the living heroes who are last draw the top card: "
        "those whose better score is the lowest of all, unless all are level.",
        "Completed cards are discarded at the end of the turn.",
        "When the deck has none to give, shuffle the discards beneath it.",
    )


def _monsters(ruleset: Ruleset) -> str:
    if not present(ruleset):
        return "This map has no monsters."
    return sentences(
        "Roll six dice once a round and sort them, so that die 1 is the lowest.",
        f"Each monster acts on the sum of its own dice, in the order {series(map(title, present(ruleset)))}.",
        "A dead one may revive, with all its HP and loot. A living one applies its effect, then attacks for its sum.",
        "Its numbered tiles are the walkable ones around its lair, from 0, anticlockwise from the east.",
        "It attacks the hero on the tile given by the sum modulo the number of tiles,",
        "or else the lowest-numbered hero that it may attack, or else the clones on the lowest-numbered tile with any.",
    )


def _loot(ruleset: Ruleset) -> str:
    loot = ruleset.loot
    return sentences(
        f"A monster's killer chooses {loot.killer_percent}% of its offerings, rounded down.",
        "Then the heroes on its numbered tiles, the killer too, take turns to choose one, starting from the",
        "lowest number." if loot.order == "ascending" else "highest number.",
        "With nobody there, the rest is lost.",
    )


def _corruption(ruleset: Ruleset) -> str:
    corruption = ruleset.corruption
    return sentences(
        f"A holy hero who kills a holy one turns corrupt, with the corruption die at {corruption.first_die},",
        "and one who kills a corrupt hero may choose to.",
        corruption.per_kill and f"A corrupt hero's kill adds {corruption.per_kill} to the die.",
        f"The die stops at {corruption.max_die}.",
        "Whenever it appears or rises, assign it to one stat, which it adds to.",
        "If it is not your turn, assign it as your next one starts.",
        "A kill by a trap is its owner's, and one by fire or a monster is nobody's.",
    )


def _death(ruleset: Ruleset) -> str:
    revival, death = ruleset.revival, ruleset.death
    losses = {
        f"{death.essence_percent}% of its essence, rounded down": death.essence_percent,
        f"{death.faith} faith": death.faith,
        counted(death.demon, "demon point"): death.demon,
        f"{counted(death.cards, 'card')}, which it discards once it has revived": death.cards,
    }
    lost = [words for words, amount in losses.items() if amount]
    drawn = f", and draws {counted(revival.cards, 'card')}" if revival.cards else ""
    return sentences(
        "A dead hero loses its traps, clone, active skills and binding, and drops the sword.",
        len(lost) and f"It also loses, as far as it has them, {series(lost)}.",
        "Its offerings stay on its corpse, where anyone on that tile may loot them.",
        f"It revives {counted(revival.rounds, 'round')} later, as the round begins, in its village,",
        f"with {revival.hp_percent}% of its maximum HP, rounded down, and any offerings left{drawn}.",
        "If corrupt, it may then turn holy.",
        revival.may_turn_corrupt and f"If holy, it may turn corrupt, with the die at {ruleset.corruption.first_die}.",
    )


def _sword(ruleset: Ruleset) -> str:
    least = ruleset.sword.min_distance
    where = (
        f"at least {least} from the temple, or failing that one of the farthest" if least else "other than the temple"
    )
    if ruleset.sword.start == "castle":
        start = "The sword starts on the castle, where a corrupt hero may take it."
    else:
        start = (
            f"The sword is hidden on a random walkable tile, {where}. "
            "A corrupt hero learns which by being on the castle, and may then take it there."
        )
    return sentences(
        start,
        "Once it is taken, everyone knows where it is, and any corrupt hero may take it where it drops.",
        "Its holder and the monsters cannot hit each other.",
    )


#: Each section's heading and text, in the order in which a newcomer needs them.
SECTIONS: dict[str, tuple[str, Callable[[Ruleset], str]]] = {
    "aim": ("The aim", _aim),
    "setup": ("Set-up", _setup),
    "turn": ("A turn", _turn),
    "level": ("Stats and level", _level),
    "attack": ("Attacking", _attack),
    "skills": ("Using skills", _skills),
    "train": ("Training", _train),
    "trade": ("Trading", _trade),
    "cards": ("Completing cards", _cards),
    "monsters": ("The monster phase", _monsters),
    "loot": ("Loot", _loot),
    "corruption": ("Corruption", _corruption),
    "death": ("Death and revival", _death),
    "sword": ("The sword", _sword),
}
