"""The steward, users' agents, replays and golden games."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from cults import CALM, RICH, advance, arena, play, seeds, staged
from forgod_cli.main import main
from forgod_core.errors import BadInputError
from forgod_cult import Game, Replay, load_rules
from forgod_cult.agents import RandomAgent, Steward, reference_tactics
from forgod_cult.batch import Batch
from forgod_cult.bots.tactics import Tactics
from forgod_cult.engine.events import EventKind
from forgod_cult.scoring import score
from forgod_cult.slots import BUILDING, DEED, REGION, TECH
from forgod_eval.matches import play_match

GOLDEN = Path(__file__).with_name("golden")


def tally(rules=None, **numbers):
    """The uses of each entry by its key, and the summed tally, of a few games."""
    batch = Batch.new(load_rules(rules), seeds(8))
    Steward(tactics=reference_tactics().changed(numbers)).finish(batch)
    uses = batch.states["tally"]["uses"].sum(axis=0)
    return {item.key: uses[number] for number, item in batch.ruleset.catalogue.items()}, batch.states["tally"]


def test_the_stewards_parameters_express_each_narrow_way_to_play():
    assert not tally(building=-300, bed=0, horizon=1, damage=0)[1]["uses"][:, BUILDING:TECH].any()
    assert not tally(looting=120)[1]["first_boss_day"].any()
    _, rerolling = tally(reroll=1)
    assert rerolling["uses"][:, REGION:DEED].sum() > 2 * rerolling["crusades"].sum()
    uses, _ = tally({"start": {"stock": RICH, "followers": 8}}, cycle=300, fewest=1)
    assert min(uses["rituals.sacrifice"], uses["rituals.resurrection"]) >= 8
    assert tally(cruelty=-100)[0]["deeds.overwork"] == 0 < tally(cruelty=100)[0]["deeds.overwork"]
    for side, rival in (("honour", "cull"), ("cull", "honour")):
        uses, _ = tally(**{f"preferences.doctrines.{side}": 200, f"preferences.doctrines.{rival}": -200})
        assert uses[f"doctrines.{side}"] > 0 == uses[f"doctrines.{rival}"]


def test_in_its_endgame_the_steward_leaves_the_cult_to_its_fate():
    def absence(**numbers):
        _, totals = tally(endgame_grit=12, absence=0, **numbers)
        return totals["ticks_away"].sum() / totals["crusades"].sum()

    assert absence(endgame=0.3) > 1.1 * absence(endgame=2)


@pytest.mark.parametrize(("endgame", "choice"), [(0, "press_on"), (2, "go_home")])
def test_in_its_endgame_the_steward_presses_on_after_any_absence(endgame, choice):
    rules = {"crusade": {"floors": 1}, "bosses": {"gaoler": {"hp": 1}}}
    game = advance(advance(play(staged(CALM, arena((1, 0, 9)), rules), "depart marsh")))
    steward = Steward(tactics=Tactics(absence=0, endgame=endgame))
    assert game.action_name(steward.act(game.batch)[0]) == choice


@pytest.mark.parametrize(("fit", "choice"), [(0.4, "door 1"), (0.6, "go_home")])
def test_the_steward_faces_any_boss_with_the_share_of_its_hp_that_is_fit(fit, choice):
    rules = {"crusade": {"floors": 1}, "bosses": {"gaoler": {"hp": 900}}}
    game = advance(play(staged(CALM, arena((1, 0, 9)), rules), "depart marsh"))
    game.state.crusade.hp = 10
    steward = Steward(tactics=Tactics(fit=fit))
    assert game.action_name(steward.act(game.batch)[0]) == choice


def test_a_curse_kept_for_timing_saves_no_more_than_the_harm_expected():
    def fights(**numbers):
        return tally(exposure=0, **numbers)[1]["uses"].tolist()

    assert fights(timing=1.5) == fights(timing=0)


def test_the_steward_plays_entries_that_no_code_names():
    rules = {
        "buildings": {"idol": {"cost": {"wood": 1}, "effects": [{"when": "dawn", "add": {"zeal": 9}}]}},
        "rituals": {"vigil": {"cost": {"bones": 1}, "cooldown": 3, "effects": [{"add": {"faith": 60, "zeal": 30}}]}},
        "jobs": {"chant": {"effects": [{"add": {"zeal": 20}}]}},
    }
    uses, totals = tally(rules)
    assert min(uses["buildings.idol"], uses["rituals.vigil"], totals["work"][:, 3].sum()) >= 8


def test_the_score_is_crafters():
    assert score(np.ones((5, 24), bool)) == pytest.approx(100)
    assert score(np.eye(2, 24, dtype=bool)) == pytest.approx(51 ** (2 / 24) - 1)


def test_a_users_agent_plays_from_observations_and_masks():
    def hermit(observations, masks, luck):
        return masks.argmax(axis=1)

    assert play_match([hermit], 3, env="cult").summary()["outcomes"] == {"deserted": 3}


def test_a_simulated_game_is_saved_and_an_altered_file_is_refused(tmp_path, capsys):
    assert main(["simulate", "--env", "cult", "random", "--games", "1", "--save", str(tmp_path / "a"), "--json"]) == 0
    path = tmp_path / "a" / "game-0.yaml"
    assert len(Replay.load(path).actions) == json.loads(capsys.readouterr().out)["decisions"]
    path.write_text("\n".join(path.read_text().splitlines()[:-1]))
    with pytest.raises(BadInputError, match="is damaged"):
        Replay.load(path)


@pytest.mark.parametrize("agent", [RandomAgent(), Steward()], ids=["random", "steward"])
def test_golden_games_are_played_as_before(agent):
    game, days, names = Game(seed=7), [], []
    for action in Replay.record(agent, game.ruleset, 7).actions:
        names.append(game.action_name(action))
        game.step(action)
        if game.is_over or any(event.kind == EventKind.DAWN for event in game.events):
            cult = game.state.cult
            days.append(
                f"{', '.join(names)}\n  day {game.state.day}: {cult.population} followers, {cult.stock.tolist()}"
            )
            names = []
    text, path = "\n".join([*days, f"{game.outcome.word} {game.value:.4f}\n"]), GOLDEN / f"{agent.name}.txt"
    if os.environ.get("FORGOD_REWRITE_GOLDEN"):
        path.write_text(text)
    assert text == path.read_text()
