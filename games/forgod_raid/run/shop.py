"""One player's rewards and shopping. The four shop at once, each from a stock of its own."""

from dataclasses import dataclass, field
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from forgod_core.seeds import mix
from forgod_raid.engine.actions import ACTIONS
from forgod_raid.engine.chance import Purpose
from forgod_raid.gear import Gear
from forgod_raid.names import ROLES
from forgod_raid.party import TENTHS, Member
from forgod_raid.ruleset.schema import Ratios
from forgod_raid.run.loot import Piece, loot

GOLD, STOCK, UPGRADES = 100, 5, 3
#: A tenth of one role becomes a tenth of another.
SHIFTS = list(permutations(ROLES, 2))
#: The actions of a shop follow those of a fight. Action 0 leaves it.
LEAVE, BUY = 0, ACTIONS
UPGRADE = BUY + STOCK
PASSIVE = UPGRADE + UPGRADES
SHIFT = PASSIVE + len(loot().passives)
RUN_ACTIONS = SHIFT + len(SHIFTS)


@dataclass
class Shopper:
    """A player between fights."""

    member: Member
    seed: np.uint64
    gold: int = 0
    points: int = 0
    #: What is on offer. A sold item leaves None.
    stock: list[Piece | None] = field(default_factory=list)
    upgrades: list[Piece] = field(default_factory=list)
    may_shift: bool = False
    is_done: bool = True

    @classmethod
    def of(cls, member: Member, run_seed: np.uint64, seat: int) -> "Shopper":
        return cls(member, mix(mix(run_seed, Purpose.LOOT), seat))

    def enter(self, clears: int) -> None:
        """Take the rewards of that many-th clear, or with 0 the gold for the setup shop, and enter the shop."""
        items = _shuffled(loot().items, mix(self.seed, 3 * clears))
        self.gold, self.stock, self.may_shift, self.is_done = self.gold + GOLD, [*items[:STOCK]], True, False
        if clears:
            self.points += 1
            self._take(_shuffled(loot().items, mix(self.seed, 3 * clears + 1))[0])
            self.upgrades = _shuffled(loot().upgrades, mix(self.seed, 3 * clears + 2))[:UPGRADES]

    def offers(self) -> dict[int, Piece]:
        """What it can take now, by action."""
        if self.is_done:
            return {}
        found = {BUY + number: item for number, item in enumerate(self.stock) if item and item.price <= self.gold}
        found |= dict(enumerate(self.upgrades, UPGRADE))
        return found | dict(enumerate(loot().passives if self.points else (), PASSIVE))

    def mask(self) -> NDArray[np.int8]:
        mask = np.zeros(RUN_ACTIONS, np.int8)
        mask[[LEAVE, *self.offers()]] = 1
        if self.may_shift and not self.is_done:
            mask[SHIFT:] = [getattr(self.member.ratios, source) > 0 for source, _ in SHIFTS]
        return mask

    def act(self, action: int) -> None:
        """The action must be legal. Gold and points are kept for later shops, but an upgrade is not."""
        if action == LEAVE:
            self.is_done, self.upgrades = True, []
        elif action >= SHIFT:
            tenths = {role: round(TENTHS * ratio) for role, ratio in self.member.ratios}
            for role, change in zip(SHIFTS[action - SHIFT], (-1, 1), strict=True):
                tenths[role] += change
            ratios = Ratios(**{role: each / TENTHS for role, each in tenths.items()})
            self.member, self.may_shift = self.member.model_copy(update={"ratios": ratios}), False
        else:
            self._take(piece := self.offers()[action])
            if action >= PASSIVE:
                self.points -= 1
            elif action >= UPGRADE:
                self.upgrades = []
            else:
                self.gold, self.stock[action - BUY] = self.gold - piece.price, None

    def _take(self, piece: Piece) -> None:
        self.member = self.member.model_copy(update={"gear": self.member.gear.plus(piece.gear)})


def _shuffled(pieces: tuple[Piece, ...], seed: np.uint64) -> list[Piece]:
    return [pieces[number] for number in sorted(range(len(pieces)), key=lambda number: int(mix(seed, number)))]


_KEYS = list(Gear.model_fields)
#: What a run adds to an observation: the entries of `observe_shop`.
SHOP_SIZE = 6 + (1 + STOCK + UPGRADES) * (1 + len(_KEYS))


def observe_shop(shopper: Shopper, stage: float) -> NDArray[np.float32]:
    """Whether it is shopping, the share of the stages that are cleared, its gold, its points, whether it may shift,
    and whether it has an upgrade to pick. Then a price and the bonuses: of its gear, the stock and the upgrades.
    """
    upgrades = [*shopper.upgrades, *[None] * (UPGRADES - len(shopper.upgrades))]
    offers = [None] * (STOCK + UPGRADES) if shopper.is_done else [*shopper.stock, *upgrades]
    rows = [Piece("", shopper.member.gear), *(each or Piece("", Gear()) for each in offers)]
    numbers = np.array([[each.price / GOLD, *(getattr(each.gear, key) for key in _KEYS)] for each in rows]).ravel()
    is_open, purse = not shopper.is_done, np.array([shopper.gold / GOLD, shopper.points])
    head = [is_open, stage, *purse / (1 + purse), is_open and shopper.may_shift, bool(shopper.upgrades)]
    return np.concatenate([head, numbers / (1 + numbers)], dtype=np.float32)
