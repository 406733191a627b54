"""What the leader sees. Text, pictures and menus read the cult and the map only through it."""

from functools import cached_property
from typing import NamedTuple

from forgod_cult import slots
from forgod_cult.engine.dawn import since_dawn
from forgod_cult.engine.effects import damage_dealt
from forgod_cult.engine.events import is_away
from forgod_cult.engine.followers import known_cult
from forgod_cult.engine.goods import boosted
from forgod_cult.engine.maps import leads_to, next_boss
from forgod_cult.game import Game
from forgod_cult.names import NONE, Outcome, RoomKind, Stat
from forgod_cult.render.followers import name_of
from forgod_cult.render.words import counted, goods, title
from forgod_cult.ruleset.catalogue import Item

ENDINGS = {
    Outcome.UNDER_WAY: "The game is not over.",
    Outcome.WON: "Victory: the last boss is slain.",
    Outcome.OUT_OF_TIME: "Defeat: the last day has ended.",
    Outcome.DESERTED: "Defeat: no follower is left.",
    Outcome.REVOLT: "Defeat: the cult has risen in revolt.",
    Outcome.TRUNCATED: "The game was cut off at its limit of decisions.",
    Outcome.FORFEIT: "Defeat: an illegal move forfeited the game.",
}


class Member(NamedTuple):
    slot: int
    number: int
    name: str
    age: int
    loyalty: int
    job: Item | None
    talent: Item | None
    is_elder: bool
    #: Of "hungry", "sick" and "dissenting".
    troubles: list[str]


class Foe(NamedTuple):
    place: int
    item: Item
    hp: int
    max_hp: int
    #: The damage of its next blow, and the beats until then.
    blow: int
    countdown: int


class Room(NamedTuple):
    column: int
    kind: RoomKind
    is_reachable: bool
    #: The columns that it leads to, if the next floor is in sight.
    exits: list[int]


class Scene:
    """With `full`, or once the game is over, the cult is as it is now and the whole map is in sight."""

    def __init__(self, game: Game, full: bool = False) -> None:
        self.game, self.is_full = game, full or game.is_over
        self.state, self.rules, self.crusade = game.state, game.batch.rules[0], game.state.crusade
        self.file, self.catalogue = game.ruleset.file, game.ruleset.catalogue
        self.is_away = bool(is_away(self.state))
        self.cult = self.state.cult if self.is_full else known_cult(self.state)
        self.stock = goods(self.cult.stock)

    @property
    def ticks_to_dawn(self) -> int:
        return self.file.clock.ticks_a_day - int(since_dawn(self.state, self.game.batch.rules[0]))

    @property
    def days_unseen(self) -> int:
        """How old the leader's knowledge of the cult is."""
        if self.is_full or not self.is_away:
            return 0
        return int(self.state.day - 1 - self.crusade.departed // self.file.clock.ticks_a_day)

    @property
    def dawns_unseen(self) -> int:
        """Those that the cult has had in that time."""
        return 0 if self.file.clock.frozen_while_away else self.days_unseen

    @property
    def last_seen(self) -> str:
        return f"{counted(self.days_unseen, 'day')} ago" if self.days_unseen else "today"

    @property
    def headline(self) -> str:
        dawn = "" if self.game.is_over else f", dawn in {counted(self.ticks_to_dawn, 'tick')}"
        slain = f"{self.state.bosses_slain} of {self.rules.boss_count} bosses slain"
        return f"Day {self.state.day} of {self.file.clock.days}{dawn}. {slain}"

    @cached_property
    def members(self) -> list[Member]:
        return [self._member(slot) for slot, follower in enumerate(self.cult.followers) if follower.alive]

    @property
    def counts(self) -> dict[str, int]:
        """What an effect's `per` multiplies by."""
        elders, loyalty = sum(each.is_elder for each in self.members), sum(each.loyalty for each in self.members)
        return {"follower": len(self.members), "elder": elders, "loyalty": loyalty}

    def owned(self, *sections: str) -> list[Item]:
        return [item for item in self.catalogue.of(*sections) if self.state.owned[item.number]]

    def holdings(self, section: str) -> list[str]:
        counts = ((title(item), self.state.owned[item.number]) for item in self.owned(section))
        return [name if count == 1 else f"{name} x{count}" for name, count in counts]

    def workers(self, job: Item) -> list[Member]:
        return [member for member in self.members if member.job is job]

    def places(self, job: Item) -> int:
        return int(self.state.job_slots[job.number - slots.JOB])

    @property
    def region(self) -> Item:
        return self.catalogue[slots.REGION + self.crusade.region]

    @property
    def place(self) -> str:
        floor, floors = self.crusade.floor, self.file.crusade.floors
        where = "the entrance" if floor == NONE else "the boss" if floor == floors else f"floor {floor + 1} of {floors}"
        return f"{title(self.region)}, {where}"

    @property
    def weapon(self) -> Item:
        return self.catalogue[self.crusade.weapon]

    @property
    def curse(self) -> Item | None:
        return self.catalogue.get(self.crusade.curse)

    def dealt(self, damage: int) -> int:
        """That damage with the leader's boosts."""
        return int(damage_dealt(self.state, damage))

    def progress(self, region: Item) -> float:
        """The share of its bosses that are slain."""
        index = region.number - slots.REGION
        return float(self.state.progress[index] / self.rules.bosses[index].count)

    def boss_of(self, region: Item) -> str:
        boss = self.catalogue[next_boss(self.state, self.rules, region.number - slots.REGION)]
        return f"{title(boss)} ({max(int(boss.entry.hp * region.entry.scale + 0.5), 1)} HP)"

    @cached_property
    def foes(self) -> list[Foe]:
        return [self._foe(place) for place, enemy in enumerate(self.crusade.enemies) if enemy.alive]

    @cached_property
    def floors(self) -> dict[int, list[Room]]:
        """The floors ahead that are in sight, by their number from 0."""
        shape, here = self.file.crusade, int(self.crusade.floor)
        end = shape.floors if self.is_full else min(shape.floors, here + 1 + shape.sight)
        found, reachable = {}, set(self._exits(here, self.crusade.column) if here + 1 < end else ())
        for floor in range(here + 1, end):
            kinds = enumerate(self.crusade.kinds[floor, : shape.width].tolist())
            found[floor] = rooms = [
                Room(column, RoomKind(kind), column in reachable, self._exits(floor, column) if floor + 1 < end else [])
                for column, kind in kinds
            ]
            reachable = {door for room in rooms if room.is_reachable for door in room.exits}
        return found

    def _exits(self, floor: int, column: int) -> list[int]:
        doors = range(self.file.crusade.width)
        return [door for door in doors if leads_to(self.state, self.rules, floor, column, door)]

    def _foe(self, place: int) -> Foe:
        enemy = self.crusade.enemies[place]
        blow = int(boosted(self.state, enemy.blow, Stat.HARM))
        return Foe(place, self.catalogue[enemy.entry], int(enemy.hp), int(enemy.max_hp), blow, int(enemy.countdown))

    def _member(self, slot: int) -> Member:
        follower = self.cult.followers[slot]
        number, age, loyalty = int(follower.number), int(follower.age), int(follower.loyalty)
        job, talent = (None if n == NONE else self.catalogue[slots.JOB + n] for n in (follower.job, follower.talent))
        signs = {"hungry": follower.hunger, "sick": follower.sickness, "dissenting": follower.dissent}
        troubles = [trouble for trouble, days in signs.items() if days]
        is_elder = age >= self.file.followers.elder_at
        return Member(slot, number, name_of(number), age, loyalty, job, talent, is_elder, troubles)
