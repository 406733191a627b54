"""Replays play back exactly, say where they are damaged, and are told truly."""

import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from forgod_agents import Bot
from forgod_cli.main import main
from forgod_core.files import read_yaml
from forgod_env import BadInputError, Event, Game, IllegalMoveError
from forgod_env.engine.actions import Action
from forgod_env.names import Card, HeroClass, Skill
from forgod_env.render.story import tell
from forgod_env.render.titles import title
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset, loading
from forgod_env.scenario import snapshot

DOCS = Path(__file__).parents[1] / "docs"
BOTS = ["rusher", "pilgrim", "generalist", "betrayer", "random", "sniper"]
GO = range(Action.GO_TEMPLE, Action.ATTACK)
GAMES = 60


@cache
def played(number):
    """A bots' game, its replay, and the kinds of event that its `go` moves met."""
    players, seed = 3 + number % 4, 2**64 - 1 - number
    rules = [None, "open_sword", {"terrain": {"fire": {"damage": 40}}, "turn": {"move_after_acting": True}}][number % 3]
    game = Game(players, rules, seed, classes=None if number % 5 else "pick", record=True)
    names = random.Random(number).sample(BOTS, players)
    bots, actions, met = [Bot.named(name) for name in names], [], set()
    while not game.over:
        actions.append(bots[game.to_act].move(game, len(actions)))
        before = len(game.events)
        game.play(actions[-1])
        if actions[-1] in GO:
            met |= {happening.event for happening in game.events[before:]}
    classes = [HeroClass(hero.hero_class) for hero in game.state.heroes[:players]]
    return game, Replay.of(game.ruleset, seed, classes, bytes(actions), agents=names, title=f"Game {number}"), met


@pytest.fixture
def path(tmp_path):
    played(1)[1].save(tmp_path / "game.yaml")
    return tmp_path / "game.yaml"


def typed(tmp_path, moves, rules):
    path = tmp_path / "typed.yaml"
    path.write_text(f"players: 3\nseed: 1\nclasses: [warrior, rogue, mage]\nrules: {rules}\nmoves: {json.dumps(moves)}")
    return Replay.load(path)


def lines_of(replay):
    return [line for chapter in tell(replay).chapters for line in chapter.lines]


def test_saved_games_play_back_with_the_same_events_and_final_position(tmp_path):
    stops = set()
    for game, replay, met in map(played, range(GAMES)):
        replay.save(tmp_path / "game.yaml")
        loaded = Replay.load(tmp_path / "game.yaml")
        again = loaded.play(record=True)
        assert loaded == replay
        assert (snapshot(again), again.events) == (snapshot(game), game.events)
        assert not set(GO) & set(loaded.actions)
        stops |= met
    assert stops >= {Event.BURNED, Event.TRAPPED, Event.DEATH, Event.ENDING}


@pytest.mark.parametrize("moves", [0, 1, 2, 40])
def test_a_game_can_be_saved_at_any_moment(tmp_path, moves):
    whole = played(0)[1]
    replay = whole.cut(moves)
    replay.save(tmp_path / "game.yaml")
    assert (whole.classes, replay.actions) == ("pick", whole.actions[:moves])
    assert Replay.load(tmp_path / "game.yaml") == replay
    assert tell(replay).outcome.startswith("The replay stops in round")


def test_a_replay_owes_nothing_to_the_defaults(path, monkeypatch):
    later = load_ruleset({"monsters": {"troll": {"hp": 1}}, "classes": {"mage": {"max_hp": {3: 21}}}})
    monkeypatch.setattr(loading, "default_ruleset", lambda: later)
    assert Replay.load(path) == played(1)[1]


@pytest.mark.parametrize(
    "name", ["1e3", "010", "oN", "", "a: b # c", '"]\n', "</script>", "용사 🗡\x85\x00", "x " * 200]
)
def test_any_title_and_name_come_back_as_they_were(tmp_path, name):
    Replay.of(None, 0, ["mage"] * 3, [], agents=[name] * 3, title=name).save(tmp_path / "game.yaml")
    replay = Replay.load(tmp_path / "game.yaml")
    assert (replay.title, replay.agents) == (name, (name,) * 3)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(", end\n", ", end\n\n"),
        lambda text: re.sub(r"(?s)moves: \|.*", lambda moves: moves[0].upper(), text),
    ],
)
def test_an_editor_s_habits_change_nothing(path, change):
    path.write_bytes(change(path.read_text()).encode())
    assert Replay.load(path) == played(1)[1]


@pytest.mark.parametrize(("move", "problem"), [("take_sword", "is illegal for p"), ("stpe E", "did you mean 'step E'")])
def test_a_bad_move_is_named_with_its_file_line_and_number(path, move, problem):
    lines = path.read_text().split("\n")
    first = lines.index("  # round 1") + 1
    lines[first + 1] = lines[first + 1].replace(": ", f": {move}, ")
    path.write_text("\n".join(lines))
    place = f"{path}, line {first + 2}: move {lines[first].count(',') + 2}: '{move}'"
    with pytest.raises(BadInputError, match=f"{re.escape(place)}.*{problem}"):
        Replay.load(path)


@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
@pytest.mark.parametrize("comments", [0, 1024])
def test_a_damaged_byte_is_blamed_on_its_move(path, byte, comments):
    head, moves = path.read_bytes().replace(b"players: ", b"players:\t").split(b"# round 1\n  p")
    path.write_bytes(head + b"# round 1\n  p" + moves[:4] + byte + moves[4:] + comments * (b"  #" * 342 + b"\n"))
    with pytest.raises(BadInputError, match=f"line {len(head.splitlines()) + 1}: move 1: .* is not a move"):
        Replay.load(path)


def test_the_moves_need_not_be_the_last_key(path):
    head, key, moves = path.read_text().partition("moves: |")
    path.write_text(key + moves + head)
    assert Replay.load(path) == played(1)[1]


def test_a_lost_turn_is_noticed_where_it_was_lost(path):
    path.write_text(re.sub(r"(# round 1\n).*\n", r"\1", path.read_text()))
    with pytest.raises(BadInputError, match=r"move 1: .* is given to p\d, but p\d is to act"):
        Replay.load(path)


def test_a_file_cut_short_anywhere_is_refused(path):
    text = path.read_text().rstrip()
    for length in [*range(0, len(text), len(text) // 20), text.rindex("\n")]:
        path.write_text(text[:length])
        with pytest.raises(BadInputError, match=re.escape(str(path))):
            Replay.load(path)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("format: 1\ntitle", "format: 2\nnovelty", "newer than this forgod"),
        ("players: 4", "players: 5", "classes must be"),
        ("agents: [", "agents: [extra, ", "agents must be 4 names"),
        ("max_rounds: 60", "max_rounds: 0", "rules: max_rounds"),
        ("max_rounds: 60", "max_rounds: 1", "the game is over"),
    ],
)
def test_a_bad_key_is_named_with_its_file(path, old, new, problem):
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadInputError, match=f"{re.escape(str(path))}.*{problem}"):
        Replay.load(path)


def test_an_illegal_action_is_refused_by_its_number():
    with pytest.raises(IllegalMoveError, match=r"move 2: .*take_sword"):
        Replay.of(None, 0, ["mage"] * 3, [Action.END, Action.TAKE_SWORD])


def test_a_game_too_long_to_load_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr("forgod_env.replay.replay.MAX_REPLAY_BYTES", 5000)
    with pytest.raises(BadInputError, match="the limit of a file is 5,000"):
        played(1)[1].save(tmp_path / "game.yaml")
    assert not list(tmp_path.iterdir())


def test_moves_may_take_a_file_past_the_limit_of_yaml_but_not_past_its_own(path):
    text, comments = path.read_text(), f"  # {'x' * 1020}\n" * 1024
    path.write_bytes(f"\ufeff{text}{comments}".replace("\n", "\r\n").encode())
    assert Replay.load(path) == played(1)[1]
    path.write_text(text + 16 * comments)
    with pytest.raises(BadInputError, match="limit of 16,777,216 bytes"):
        Replay.load(path)


def test_six_players_can_be_saved_after_1000_rounds(tmp_path):
    game, choose, actions = Game(6, {"max_rounds": 1000, "setup": {"cards": 0}}), random.Random(0).choice, []
    while not game.over:
        actions.append(choose([a for a in game.legal_actions() if a < Action.GO_TEMPLE or a >= Action.CLASS]))
        game.play(actions[-1])
    Replay.of(game.ruleset, 0, [None] * 6, actions).save(tmp_path / "game.yaml")
    assert Replay.load(tmp_path / "game.yaml").play().round == 1000


def test_a_story_has_every_key_moment_and_all_the_damage():
    for game, replay, _ in map(played, range(GAMES)):
        lines, happened = lines_of(replay), Counter(happening.event for happening in game.events)
        marked = " ".join(line.text for line in lines if line.key)
        for pattern, event in [
            (" dies| kills ", Event.DEATH),
            ("completes|is saved by", Event.CARD),
            ("slays", Event.SLAY),
            ("turns corrupt", Event.TURN_CORRUPT),
            ("takes the sword", Event.TAKE_SWORD),
            ("ending", Event.ENDING),
        ]:
            assert len(re.findall(pattern, marked)) == happened[event]
        blows = [int(damage) for line in lines for damage in re.findall(r" for (\d+)", line.text)]
        assert blows == [h.amount for h in game.events if h.event.word.startswith(("hit_", "mauled"))]
        assert all(line.text.startswith("The " if line.seat is None else f"p{line.seat} ") for line in lines)
        assert not [line.text for line in lines if re.search(r"  | [,.;]|None|_", line.text)]


def test_a_story_names_the_cast_and_the_winner():
    game, replay, _ = played(1)
    story, start = tell(replay), snapshot(replay.start())["heroes"]
    assert [(role.hero_class, role.agent, list(role.cards)) for role in story.cast] == [
        (title(hero["class"]), agent, [title(card) for card in hero["cards"]])
        for hero, agent in zip(start, replay.agents, strict=True)
    ]
    assert story.outcome.startswith(f"p{game.winners[0]} wins by the {game.ending} ending in round {game.round} ")


def test_a_turn_is_one_line_and_an_idle_turn_is_none(tmp_path):
    rules = "{turn: {movement_dice: 10}, terrain: {hill: {cost: 99}}}"
    (line,) = lines_of(typed(tmp_path, "go grindylow, poison, attack grindylow, train int, end, end", rules=rules))
    assert re.fullmatch(r"p1 walks to the Grindylow, uses Poison, attacks it for 4 and trains INT \(.*\)\.", line.text)
    assert (line.seat, line.key) == (1, False)


def test_a_round_s_regular_draws_are_one_line(tmp_path):
    (line,) = lines_of(typed(tmp_path, "end\n" * 3, rules="{deck: {draw_every: 2}}"))
    assert re.fullmatch(r"p0 draws [^;]+; p1 draws [^;]+; p2 draws [^;]+\.", line.text)


def test_a_game_in_which_nothing_happens_has_no_chapters(tmp_path):
    story = tell(typed(tmp_path, "end\n" * 15, rules="{max_rounds: 5}"))
    assert (story.chapters, story.outcome) == ((), "The game is stopped unfinished after round 5, and nobody wins.")


def test_titles_are_the_rulebook_s():
    rulebook = (DOCS / "rules.md").read_text()
    unshaped = [name for name in (*Card, *Skill) if not name.word.startswith(("circle", "triangle"))]
    assert [name for name in unshaped if f" {title(name)} |" not in rulebook] == []


def test_the_command_prints_the_story(path, capsys):
    story = tell(played(1)[1])
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.endswith(f"* {story.chapters[-1].lines[-1].text}\n\n{story.outcome}\n")
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["outcome"] == story.outcome
    assert main(["replay", str(path.with_name("none.yaml"))]) == 2


def test_the_manual_s_examples_work(path):
    page = (DOCS / "replays.md").read_text()
    assert [key for key in read_yaml(path) if f"| `{key}` |" not in page] == []
    path.write_text(re.search(r"(?s)```yaml\n(.*?)```", page)[1])
    assert Replay.load(path).play().round == 2
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
