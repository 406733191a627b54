"""Puts into words which places are out of reach, and what that does to the endings."""

from collections.abc import Iterator
from functools import cached_property

from forgod_env.names import HeroClass, Monster, Terrain
from forgod_env.reach.tiles import Reach, Tiles
from forgod_env.render.glossary.cards import angel_endings
from forgod_env.render.story.clauses import counted, series
from forgod_env.ruleset import Ruleset

_TEMPLE, _CASTLE = "the temple", "the castle"
_UNLESS = "unless a hero gets there by other means, such as a throw or a push"


def out_of_reach(ruleset: Ruleset) -> list[str]:
    """A sentence for each finding, and none if every hero can walk to every tile and lair."""
    survey = _Survey(Reach(ruleset))
    return [
        *survey.costs(),
        *survey.cut_off(),
        *survey.demon_ending(),
        *survey.angel_ending(),
        *survey.villages(),
        *_homeless(ruleset),
    ]


def _homeless(ruleset: Ruleset) -> Iterator[str]:
    for monster in ruleset.monsters.kinds:
        if monster.word not in Monster.words() and monster not in ruleset.board.layout.lairs:
            yield f"The {monster.title} takes no part: give it a tile with `at`, or put {monster + 1} on the map."


class _Survey:
    def __init__(self, reach: Reach) -> None:
        self.reach, self.ruleset, board = reach, reach.ruleset, reach.board
        self.lairs = {
            self.ruleset.monsters[board.lair[tile]]: tile
            for tile in range(board.tiles)
            if board.terrain[tile] == Terrain.LAIR
        }
        #: Each place by name, with the tiles on which a hero is there.
        self.places: dict[str, Tiles] = {
            _TEMPLE: {board.temple},
            _CASTLE: {board.castle},
            **{f"the {m.title}'s lair": reach.beside(self.lairs[m]) & reach.walkable for m in sorted(self.lairs)},
        }
        self.walks = {hero_class: reach.on_foot(hero_class) for hero_class in HeroClass}
        self.walked: Tiles = set().union(*self.walks.values())

    @cached_property
    def reached(self) -> Tiles:
        return self.reach.by_any_means()

    def costs(self) -> Iterator[str]:
        most, on_map = self.reach.most_movement, set(self.ruleset.board.layout.terrain.values())
        for word, tile in self.ruleset.terrain:
            if tile.cost > most and Terrain.of(word) in on_map:
                yield f"terrain.{word}.cost is {tile.cost}, and no hero ever has more than {most} movement."

    def cut_off(self) -> Iterator[str]:
        far = [name for name, tiles in self.places.items() if not tiles & self.walked]
        if sealed := [name for name in far if not self.places[name] & self.reached]:
            yield f"{_subject(sealed)} cannot be reached by any means."
        if walled := [name for name in far if name not in sealed]:
            yield f"{_subject(walled)} cannot be reached on foot from any village."
        if others := self.reach.walkable - self.walked - self.places[_TEMPLE] - self.places[_CASTLE]:
            yield f"{counted(len(others), 'other tile' if far else 'tile')} cannot be reached on foot from any village."

    def villages(self) -> Iterator[str]:
        """What one class cannot reach, though another may."""
        near = {name: tiles for name, tiles in self.places.items() if tiles & self.walked}
        for hero_class, walk in self.walks.items():
            village = f"on foot from the {hero_class.word} village"
            if missed := [name for name, tiles in near.items() if not tiles & walk]:
                yield f"{_subject(missed)} cannot be reached {village}."
            if self.places[_CASTLE] & walk - self.reach.on_foot(hero_class, corrupt=True):
                yield f"The castle can be reached {village} only through the temple, which is barred to the corrupt."

    def demon_ending(self) -> Iterator[str]:
        is_hidden = self.ruleset.sword.start == "hidden"
        reasons = {
            _TEMPLE: "the sword must be brought to the temple",
            _CASTLE: "the sword's place is learned on the castle" if is_hidden else "the sword lies on the castle",
        }
        hideouts = set(self.reach.board.hideouts[: self.reach.board.hideout_count].tolist()) if is_hidden else set()
        needs = {reason: self.places[place] for place, reason in reasons.items()}
        needs |= {"the sword is always hidden on one of those tiles": hideouts} if hideouts else {}
        if shut := [reason for reason, tiles in needs.items() if not (tiles & self.walked or tiles & self.reached)]:
            yield f"That shuts the demon ending: {series(shut)}."
        elif hard := [reason for reason, tiles in needs.items() if not tiles & self.walked]:
            yield f"That shuts the demon ending, {_UNLESS}: {series(hard)}."
        elif lost := hideouts - self.walked:
            unless = f", {_UNLESS}" if lost & self.reached else ""
            share = f"{len(lost)} of every {len(hideouts)} games"
            yield f"That shuts the demon ending in the {share} in which the sword is hidden there{unless}."

    def angel_ending(self) -> Iterator[str]:
        ways = {}
        for card in sorted(angel_endings(self.ruleset), key=lambda card: card.sheet.is_deed):
            if card.sheet.has("monster"):
                ways[card.title] = self.reach.in_range_of(self.lairs[self.ruleset.monsters.by_word[card.sheet.monster]])
            else:
                ways[card.title] = self.places.get(f"the {card.sheet.at}", self.walked)
        if shut := [card for card, tiles in ways.items() if not tiles & self.walked]:
            unless = f", {_UNLESS}" if any(ways[card] & self.reached for card in shut) else ""
            if left := [card for card in ways if card not in shut]:
                yield f"That leaves the angel ending to {left[0]}, and rules out {shut[0]}{unless}."
            else:
                yield f"That shuts the angel ending{unless}: it needs {' or '.join(shut)}."


def _subject(places: list[str]) -> str:
    return f"T{series(places)[1:]}"
