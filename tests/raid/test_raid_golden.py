"""Whole fights as text. After an intended change of behaviour, `make golden` rewrites them, and the diff shows it."""

import os
from pathlib import Path

import numpy as np
import pytest

from forgod_core.games import find_game
from forgod_raid.render import Watchable
from forgod_raid.ruleset import EXAMPLES, load_boss

GOLDEN = Path(__file__).parents[1] / "golden"


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_seeded_fight_plays_as_it_always_has(name):
    game, boss = find_game("raid"), load_boss(name)
    played = game.table(game.find_table(["average"], boss, None), boss).play(np.uint64(0), range(1))
    totals = f"Dealt {played.summaries['dealt'][0]:.0f}, and took {played.summaries['taken'][0]:.0f}."
    text, file = "\n".join([*Watchable(played.replay(0)).lines(), totals, ""]), GOLDEN / f"raid_{name}.txt"
    if os.environ.get("FORGOD_REWRITE_GOLDEN"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
