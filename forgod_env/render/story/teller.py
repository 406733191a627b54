"""Condenses events into lines: one for a hero's turn, a revival or a monster's attack."""

from collections import defaultdict
from collections.abc import Iterable

from forgod_core.amounts import capital
from forgod_env.engine.actions import NO_SHAPE, TERMS
from forgod_env.engine.events import Event
from forgod_env.engine.state import NONE, GameState, Question
from forgod_env.game import Happening
from forgod_env.names import Shape, Side, Skill, Stat, Terrain
from forgod_env.render.story.clauses import Clause, Line, counted, sentence
from forgod_env.render.story.places import SWORD, Places
from forgod_env.render.titles import title
from forgod_env.ruleset import Ruleset

#: The key moments that need nothing but their seat.
_MOMENTS = {
    Event.TURN_CORRUPT: "turns corrupt",
    Event.TURN_HOLY: "turns holy",
    Event.LEARN_SWORD: "learns where the sword is",
    Event.TAKE_SWORD: "takes the sword",
    Event.DROP_SWORD: "drops the sword",
}
_HITS = (Event.HIT_HOLY, Event.HIT_CORRUPT, Event.HIT_MONSTER, Event.HIT_CLONE)


class Teller:
    def __init__(self, ruleset: Ruleset) -> None:
        self._places, self._cards = Places(ruleset), ruleset.cards
        self._round = 0
        self._line: list[Clause] = []
        self._lines: dict[int, list[list[Clause]]] = defaultdict(list)
        self._active = NONE
        #: The monster whose part of the monster phase is being told.
        self._monster: int | None = None
        #: The last walk and its tiles, until it is worded; and whether a further step would belong to it.
        self._walk: Clause | None = None
        self._path: list[int] = []
        self._walking = False
        #: The attack (None) or skill under way, and its clause until it has done something more worth telling.
        self._skill: Skill | None = None
        self._bare_use: Clause | None = None
        #: The foe last named in this line, for which a pronoun can stand.
        self._foe: str | None = None
        #: The clauses of this line that sum up several events, each with their amounts.
        self._sums: dict[tuple[int, str], tuple[Clause, list[int]]] = {}

    def lines(self) -> dict[int, tuple[Line, ...]]:
        """The lines of each round in which something happened."""
        self._break_line()
        return {number: tuple(map(sentence, lines)) for number, lines in self._lines.items()}

    def join(self, game: GameState) -> None:
        """Begin in the middle of a game, where no event has told how things stand."""
        self._round, self._active = int(game.round_number), int(game.seat)
        self._places.tiles |= {seat: int(game.heroes[seat].tile) for seat in range(game.players)}
        self._places.slain |= {name for monster, name in self._places.monsters.items() if game.monster_hp[monster] == 0}
        if game.prompt.question in (Question.GIVE_MORE, Question.PRAYER):
            self._say(self._active, f"gives offerings for {self._cards[game.prompt.card].title}")

    def hear_discard(self, seat: int, card: int) -> None:
        """No event reports a discard."""
        if self._active == NONE:
            self._break_line()
        self._say(seat, f"discards {self._cards[card].title}")

    def hear(self, happenings: Iterable[Happening], ends_turn: bool = False) -> None:
        """Take the events of one move. No event marks the end of a turn."""
        if self._active == NONE:  # A choice between turns, such as to turn holy.
            self._break_line()
        if ends_turn:
            self._active = NONE
        for event, seat, subject, amount in happenings:
            if event == Event.STEP:
                self._step(seat, amount)
            elif event == Event.PLACED:
                self._place(seat, amount)
            elif event in _HITS:
                self._hit(event, seat, subject, amount)
            elif event in _MOMENTS:
                if event == Event.TAKE_SWORD:
                    self._arrive(SWORD)
                self._say(seat, _MOMENTS[event], key=True)
            else:
                self._hear(event, seat, subject, amount)

    def _hear(self, event: Event, seat: int, subject: int, amount: int) -> None:
        match event:
            case Event.TURN:
                self._break_line()
                self._active = seat
            case Event.MONSTER_EFFECT:
                self._break_line()
                self._monster = subject
            case Event.ROUND:
                self._break_line()
                self._round = amount
            case Event.ATTACK:
                self._skill = self._bare_use = None
            case Event.SKILL:
                self._skill = Skill(subject)
                self._bare_use = self._say(seat, f"uses {title(self._skill)}")
            case Event.TRAIN:
                clause, rises = self._sum(seat, title(Stat(subject)), amount)
                times = {1: "", 2: " twice"}.get(len(rises), f" {len(rises)} times")
                clause.text = f"trains {title(Stat(subject))}{times} ({f'+{sum(rises)}' if any(rises) else 'no gain'})"
            case Event.LOOT:
                clause, picks = self._sum(seat, "loot", amount)
                clause.text = f"takes {counted(sum(picks), 'offering')}"
            case Event.LOOT_CORPSE:
                self._arrive(f"p{subject}'s corpse")
                self._say(seat, f"loots {counted(amount, 'offering')} from p{subject}")
            case Event.TRADE:
                self._trade(seat, subject, amount)
            case Event.CARD:
                self._arrive()
                verb = "is saved by" if self._cards[subject].sheet.survives else "completes"
                self._say(seat, f"{verb} {self._cards[subject].title}", key=True)
            case Event.FAITH | Event.DEMON:
                points = f"{amount} faith" if event == Event.FAITH else counted(amount, "demon point")
                self._line[-1].text += f" (+{points})"
            case Event.DRAW if self._round > 0:
                self._say(seat, f"draws {self._cards[subject].title}")
            case Event.HEAL:
                self._say(seat, f"heals {amount}")
            case Event.SLAY:
                self._say(seat, f"slays {self._call(self._places.monsters[subject])}", key=True)
                self._places.slain.add(self._places.monsters[subject])
            case Event.MONSTER_REVIVES:
                self._break_line()
                self._say(self._called(subject), "revives")
                self._places.slain.discard(self._places.monsters[subject])
            case Event.MAULED:
                if subject != self._monster:
                    self._break_line()
                self._say(self._called(subject), f"attacks p{seat} for {amount}")
                self._monster = None
            case Event.TRAPPED:
                self._foe = f"p{subject}"
                self._suffer(seat, f"takes {amount} from p{subject}'s {title(Skill.TRAP)}")
            case Event.BURNED:
                self._suffer(seat, f"takes {amount} from the {Terrain(subject).word}")
            case Event.CLONE_VANISHES:
                self._vanish(seat)
            case Event.DEATH:
                self._die(seat)
            case Event.REVIVE:
                self._break_line()
                self._say(seat, "revives")
            case Event.ENDING:
                self._say(seat, f"brings about the {Side(subject).word} ending", key=True)

    def _step(self, seat: int, tile: int) -> None:
        if not self._walking:
            self._arrive()
            self._walk, self._path = self._say(seat, ""), [self._places.tiles[seat]]
            self._walking, self._foe = True, None
        self._path.append(tile)
        self._places.tiles[seat] = tile

    def _place(self, seat: int, tile: int) -> None:
        """A hero is moved by other means than a step. Set-up, revival, Charge and Backstab need no more words."""
        self._places.tiles[seat] = tile
        if self._monster is not None:
            self._say(self._called(self._monster), f"pushes p{seat}")
        elif seat == self._active and self._skill == Skill.CLONE:
            self._arrive()
            self._follow_up(seat, "swaps places with the clone")
        elif self._active in (NONE, seat):
            return
        elif self._walking:
            self._foe = f"p{seat}"
            self._line.append(Clause(self._active, f"swaps places with p{seat}"))
        elif self._skill == Skill.THROW:
            self._arrive(f"p{seat}")
            terrain = self._places.terrain(tile)
            onto = {Terrain.MOUNTAIN: " onto a mountain", Terrain.LAKE: " into a lake"}.get(terrain, "")
            self._follow_up(self._active, f"throws {self._call(f'p{seat}')}{onto}")
        else:
            self._say(self._active, f"pushes {self._call(f'p{seat}')}")

    def _hit(self, event: Event, seat: int, subject: int, damage: int) -> None:
        if event == Event.HIT_MONSTER:
            foe = self._places.monsters[subject]
        elif event == Event.HIT_CLONE:
            foe = f"p{subject}'s clone"
        else:
            foe = f"p{subject}"
            if self._places.adjacent(seat, subject):
                self._arrive(foe)
        self._arrive()
        if self._skill is None:
            self._say(seat, f"attacks {self._call(foe)} for {damage}")
        else:
            self._follow_up(seat, f"hits {self._call(foe)} with {title(self._skill)} for {damage}")

    def _trade(self, seat: int, partner: int, terms: int) -> None:
        self._arrive(f"p{partner}")
        given, asked = (None if shape == NO_SHAPE else f"a {Shape(shape).word}" for shape in TERMS[terms])
        name = self._call(f"p{partner}")
        if given and asked:
            self._say(seat, f"trades {name} {given} for {asked}")
        else:
            self._say(seat, f"gives {name} {given}" if given else f"gets {asked} from {name}")

    def _suffer(self, seat: int, text: str) -> None:
        """Harm from a tile. Between turns and monsters, it befalls the hero whose turn is about to start."""
        if self._active == NONE and self._monster is None:
            self._break_line()
        self._line.append(Clause(seat, text))  # A walk may go on after it.

    def _vanish(self, owner: int) -> None:
        if self._active == NONE:  # No event says which monster it was.
            self._break_line()
            self._say(owner, "loses a clone to a monster")
        else:
            self._say(self._active, "dispels it")

    def _die(self, seat: int) -> None:
        if self._line[-1].who == self._active != seat:
            self._say(self._active, f"kills {self._call(f'p{seat}')}", key=True)
        else:
            self._say(seat, "dies", key=True)
        self._places.forget_way(seat)
        if seat == self._active:
            self._active = NONE

    def _say(self, who: int | str, text: str, *, key: bool = False) -> Clause:
        self._walking = False
        self._line.append(Clause(who, text, key))
        return self._line[-1]

    def _follow_up(self, seat: int, text: str) -> None:
        """Say what a skill did, in place of saying that it was used."""
        if self._bare_use:
            self._line.remove(self._bare_use)
            self._bare_use = None
        self._say(seat, text)

    def _sum(self, seat: int, topic: str, amount: int) -> tuple[Clause, list[int]]:
        if (seat, topic) not in self._sums:
            self._sums[seat, topic] = self._say(seat, ""), []
        self._sums[seat, topic][1].append(amount)
        return self._sums[seat, topic]

    def _call(self, foe: str) -> str:
        """The foe's name, or a pronoun if it was the last to be named."""
        again, self._foe = foe == self._foe, foe
        return foe if not again else "them" if foe[1:].isdigit() else "it"

    def _arrive(self, aim: str | None = None) -> None:
        """Word the last walk, now that it is known what the hero did at its end."""
        if self._walk:
            place = self._places.word_walk(self._walk, self._path, aim)
            # If someone else was named on the way, a pronoun could mean either.
            self._foe = None if self._foe else place
            self._walk = None

    def _break_line(self) -> None:
        self._arrive()
        if self._line:
            self._lines[self._round].append(self._line)
        self._line, self._sums = [], {}
        self._monster = self._foe = None
        self._walking = False

    def _called(self, monster: int) -> str:
        return capital(self._places.monsters[monster])
