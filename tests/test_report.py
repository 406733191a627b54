import re
from html import unescape
from pathlib import Path

import pytest

from forgod_agents import find_agent
from forgod_env import Game
from forgod_env.names import Monster
from forgod_env.render.story import tell
from forgod_env.replay import Replay
from forgod_env.ruleset import load_ruleset
from forgod_env.ruleset.board import parse_map
from forgod_eval.audit.document import Finding, Hunt, PopulationReport, Problem, Reading, Retry, Wins
from forgod_eval.changes import Edit
from forgod_plugin.audit.document import (
    BETRAYAL_RUSH,
    AgentReport,
    BetrayalRush,
    ConductGroup,
    Convergence,
    Discovery,
    Flow,
    ForGodDocument,
    GameStatistics,
    Learning,
    Matchup,
    PlayerReport,
    Rival,
    Route,
    RushRow,
    Survey,
    TileCounts,
)
from forgod_plugin.audit.report import page
from forgod_plugin.audit.report.terminal import summary

HOSTILE = '"></script><b>'


def render(audit, folder=Path()):
    return page.render(audit, folder)


def changed(model, **changes):
    return type(model)(**vars(model) | changes)


READING = Reading(
    label="a warrior's wins",
    unit="fair shares",
    effect=0.62,
    interval=(0.58, 0.66),
    above=1.25,
    below=0.8,
    verdict="confirmed",
    decides=True,
    games=4000,
)


def finding(name="class/warrior", verdict="confirmed", reading=READING, **changes):
    kind, subject = name.split("/", 1)
    plain = Finding(
        id=name,
        kind=kind,
        subject=subject,
        aspect=None,
        verdict=verdict,
        effect=reading.effect,
        interval=reading.interval,
        threshold=0.8,
        unit=reading.unit,
        games=reading.games,
        claim=f"The {kind} of {subject} is broken",
        notes=(),
        readings=(reading,),
        rests_on="rulebook" if verdict == "confirmed" else None,
        retries=(),
        replays=(),
        reproduce=f"forgod audit --only {name}",
    )
    return changed(plain, **changes)


def wins(effect):
    return Wins(effect=effect, interval=(effect - 0.1, effect + 0.1), games=1000)


def player(name, effect, origin="preset", **changes):
    plain = PlayerReport(name=name, origin=origin, about="It plays.", agent=name, weight=0.0, wins=wins(effect))
    return changed(plain, **changes)


def board():
    layout = parse_map(load_ruleset().board.map)
    names = {at: Monster(monster).word for monster, at in layout.lairs.items()}
    names |= {at: hero_class.word for hero_class, village in layout.villages.items() for at in village}
    return [
        TileCounts(q=q, r=r, terrain=terrain.word, name=names.get((q, r)), turns=0.3 * (q == r == 0), deaths=0.0)
        for (q, r), terrain in layout.terrain.items()
    ]


GROUP = ConductGroup(words="never fights a monster", share=0.4, wins=wins(1.2), taught_by=(), typical_game=0)
SURVEY = Survey(
    portrait=GameStatistics(
        games=100,
        endings={"angel": (0,) * 11 + (20,) + (0,) * 38 + (5,), "demon": (0,) * 10 + (30,) + (0,) * 38 + (35,)},
        unfinished=10,
        board=board(),
        flows=[Flow(resource="essence", sources={"monsters": 8.0}, sinks={"training": 6.0}, idle=2.0)],
    ),
    players=[
        player("exploiter", 1.1, "ppo", groups=[GROUP]),
        player("guardian", 1.0, weight=1.0),
        player("rusher", 0.3),
    ],
    matchups=[
        Matchup(alone="rusher", table="guardian", wins=wins(0.3)),
        Matchup(alone="guardian", table="rusher", wins=wins(1.7)),
    ],
    betrayal_rush=BetrayalRush(
        struck_early=0.9,
        rows=[
            RushRow(dealt=None, wins=wins(0.3), median_round=17),
            RushRow(dealt="first_strike", wins=wins(0.9), median_round=11),
            RushRow(dealt="betrayal", wins=wins(0.2), median_round=None),
        ],
    ),
    learning=Learning(steps=50_000, taught=["It imitated generalist."], against_random=0.97),
)
HUNT = Hunt(round=1, hunter="search", goal="its wins, in fair shares", before=1.0, after=1.02, games=900)
DISCOVERY = Discovery(
    words="wins by trading",
    course="never dies",
    player="explorer",
    also=["learner_2"],
    share=0.4,
    known_share=0.01,
    wins=wins(0.5),
)
AGENT = AgentReport(
    name="mine:play",
    subject="agent",
    wins=wins(1.5),
    routes=[Route(share=0.7, words="wins by the sword"), Route(share=0.3, words="wins by prayer")],
    degenerate="confirmed",
    findings=["rush/agent"],
    rivals=[
        Rival(name=name, agent=name, wins=wins(won), concedes=wins(1))
        for name, won in [("sniper", 1.4), ("martyr", 0.2)]
    ],
)


def problem(*findings, **changes):
    first, ids = findings[0], [each.id for each in findings]
    return changed(Problem(id=first.id, title=first.claim, findings=ids, rests_on=first.rests_on), **changes)


def document(*findings, **changes):
    """Each confirmed finding is a problem of its own."""
    plain = ForGodDocument(
        seed=0,
        players=4,
        stage="proof",
        judges="learned",
        complete=True,
        command="forgod audit --out runs/a",
        tests=300,
        error=0.05,
        games=120_000,
        problems=[problem(each) for each in findings if each.verdict == "confirmed"],
        findings=findings,
        untested=(),
        hunts=[HUNT],
        survey=SURVEY,
        rules=load_ruleset().to_dict(),
    )
    return changed(plain, **changes)


def saved(path, agent="generalist", rules=None, **names):
    """Plays a game and saves it. Returns its story."""
    bot, game, actions = find_agent(agent), Game(4, rules, seed=0), []
    while not game.over:
        actions.append(bot.move(game, seed=len(actions)))
        game.play(actions[-1])
    replay = Replay.of(rules, 0, [None] * 4, actions, **names)
    replay.save(path)
    return tell(replay)


def text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def first_screen(audit):
    return text(re.search(r"<header>.*</header>", render(audit), re.DOTALL)[0])


def section(audit, name, folder=Path()):
    return re.search(rf'<section id="{name}">.*?(?=<section id|</main>)', render(audit, folder), re.DOTALL)[0]


@pytest.mark.parametrize("say", [first_screen, summary])
def test_a_problem_is_told_once_with_its_basis_its_figure_and_a_value_to_try(say):
    findings = finding("deal/a"), finding("deal/b"), finding("deal/c", "undecided")
    edit = Edit(key="truce.rounds", old=0, new=3, words="A truce.")
    said = say(document(*findings, problems=[problem(*findings[:2], title="Deals", rests_on="ruling", guess=[edit])]))
    figure = "A warrior's wins: 0.62 times the fair share (0.58 to 0.66); the intent allows 0.80 to 1.25."
    told = f"1 problem found.*Deals.{{1,2}}rests on our ruling.*{re.escape(figure)}.*Try truce.rounds at 3 .now 0."
    assert re.search(told, said, re.S)
    assert re.findall(r"of (\w) is broken", said) == ["a"]


@pytest.mark.parametrize("say", [first_screen, summary])
@pytest.mark.parametrize("verdict", ["undecided", "cleared"])
def test_what_the_focus_names_comes_before_the_problems_whatever_its_verdict(say, verdict):
    said = say(document(finding("deal/a"), finding("seat/b", verdict), focus=["seat/b", "luck"], untested=["luck/c"]))
    assert re.search("of b is broken.*luck:? 1 untested.*of a is broken", said, re.S)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (
            {"unit": "share", "effect": 0.031, "interval": (-0.02, 0.08), "above": None, "below": 0.2},
            "3.1% (\N{MINUS SIGN}2% to 8%); the intent asks for at least 20%.",
        ),
        (
            {"unit": "tiles", "effect": 9.0, "interval": (8.5, 9.5), "above": 6.0, "below": None},
            "9.0 tiles (8.5 to 9.5); the intent allows at most 6.0.",
        ),
        ({"effect": 0.0, "interval": (-0.001, 0.0), "above": None, "below": None}, "fair share (0.00 to 0.00)."),
    ],
)
def test_a_reading_is_told_in_its_unit_with_its_thresholds(changes, said):
    assert said in first_screen(document(finding(reading=changed(READING, **changes))))


@pytest.mark.parametrize("verdict", ["undecided", "cleared"])
def test_a_claim_that_is_not_confirmed_is_only_ever_a_question(verdict):
    audit = document(finding("rush/rusher", verdict))
    said = text(render(audit)) + summary(audit)
    assert said.count("of rusher is broken") == said.count("of rusher is broken”?") > 0


def test_a_plot_puts_the_interval_of_a_confirmed_fault_past_its_threshold():
    page = section(document(finding()), "problems")
    below, above = map(float, re.findall(r'class="limit" x1="([\d.]+)%"', page))
    low, high = map(float, re.search(r'class="whisker" x1="([\d.]+)%" x2="([\d.]+)%"', page).groups())
    assert 0 < low < high < below < above < 100


@pytest.mark.parametrize("say", [first_screen, summary])
def test_a_stopped_audit_says_so_and_how_to_continue(say):
    assert re.search("stopped early.*forgod audit --out runs/a", say(document(complete=False)))
    assert "stopped" not in say(document())


def test_an_audit_with_nothing_to_show_makes_a_page_that_promises_nothing():
    audit = document(survey=None, hunts=(), stage="first look", complete=False, untested=["seat/1"])
    page = render(audit)
    assert "may still have faults" in page
    assert "only a first look" in page
    assert "seat/1" in page
    assert "findings.json" in page
    assert ".csv" not in page
    assert summary(audit).startswith("No problem found so far")


def test_a_thing_that_is_undecided_for_want_of_tests_is_not_given_a_cleared_finding_as_the_reason():
    row = {"kind": "class", "name": "Mage", "status": "undecided", "findings": ["class/mage"]}
    table = text(section(document(finding("class/mage", "cleared"), contents=[row]), "contents"))
    assert "untested" in table
    assert "is broken" not in table


@pytest.mark.parametrize(("verdict", "said"), [("cleared", "No problem found"), ("undecided", "Too little evidence")])
def test_an_audit_that_settles_next_to_nothing_does_not_say_that_it_found_no_problem(verdict, said):
    assert summary(document(finding("class/mage", verdict))).startswith(said)


@pytest.mark.parametrize("survey", [SURVEY, None])
def test_the_page_needs_no_network_and_its_inner_links_all_lead_somewhere(survey):
    faults = finding(), finding("class/mage"), finding("rush/agent", "undecided", doubt="populations differ")
    page = render(document(*faults, survey=survey, agents=[AGENT], discoveries=[DISCOVERY], first_game=faults[2:]))
    assert not re.search(r"https?:|src=|@import", page)
    assert set(re.findall(r'href="#([^"]*)"', page)) <= set(re.findall(r'id="([^"]*)"', page))


def test_a_fault_that_rests_on_a_ruling_names_only_the_flips_that_clear_it():
    cleared = Retry(flipped=["a.b=true"], verdict="cleared", effect=1, interval=(0.9, 1.1), unit="fair shares", games=9)
    kept = changed(cleared, flipped=["c.d=false"], verdict="confirmed")
    said = text(section(document(finding(rests_on="ruling", retries=[kept, cleared])), "problems"))
    assert "It clears with a.b=true" in said
    assert "c.d" not in said


@pytest.mark.parametrize(
    ("setting", "listed", "blamed"),
    [
        ("intent.min_ending=0.3", "intent: {min_ending: 0.3}", "the rulebook"),
        ("skills.meteor.cost=1", "meteor: {cost: 1}", "the rules"),
    ],
)
def test_the_rulebook_is_blamed_only_if_no_rule_was_changed(setting, listed, blamed):
    audit = document(finding(), rules=load_ruleset(None, [setting]).to_dict())
    assert f"It lies in {blamed}." in section(audit, "problems")
    assert listed in section(audit, "guide")


@pytest.mark.parametrize("say", [first_screen, summary])
@pytest.mark.parametrize(
    ("often", "early", "answer"),
    [
        ("confirmed", "cleared", "Yes"),
        ("cleared", "confirmed", "In part"),
        ("cleared", "cleared", "No"),
        ("cleared", "undecided", "Undecided"),
        (None, "cleared", "Undecided"),
    ],
)
def test_the_betrayal_rush_is_cleared_only_if_both_of_its_findings_are(say, often, early, answer):
    verdicts = {"dominant/rusher": often, "rush/rusher": early}
    audit = document(*(finding(name, verdict) for name, verdict in verdicts.items() if verdict))
    assert f"betrayal rush win? {answer}." in say(audit)


def test_a_betrayal_rush_that_works_with_one_card_keeps_the_answer_from_being_no():
    cleared = [finding("dominant/rusher", "cleared"), finding("rush/rusher", "cleared")]
    with_card = finding("rush/first_strike", notes=[BETRAYAL_RUSH])
    assert "win? In part. The rush of first_strike is broken" in summary(document(with_card, *cleared))
    assert "win? No." in summary(document(changed(with_card, notes=[]), *cleared))


def test_the_betrayal_card_is_marked_apart():
    marked = re.findall(r'<tr class="marked">\s*<th>(.*?)</th>', section(document(), "rush"))
    assert marked == ["▶ Betrayal card"]


@pytest.mark.parametrize(
    ("name", "where", "words"),
    [
        ("rush/field", "length", "end before round 12"),
        ("ending/angel", "length", "of finished games"),
        ("loop/essence", "flows", "left unspent"),
    ],
)
def test_a_section_gives_the_figure_of_the_finding_that_measures_the_same_thing(name, where, words):
    audit = document(finding(name, reading=changed(READING, unit="share", effect=0.123)))
    assert f"12.3% {words}" in text(section(audit, where))


def test_a_survey_in_which_no_game_ends_is_reported():
    portrait = changed(SURVEY.portrait, endings={"angel": (), "demon": (0, 0)}, unfinished=100)
    stall = finding("stall/field", reading=changed(READING, unit="share", effect=1))
    assert "100% are unfinished" in text(section(document(stall, survey=changed(SURVEY, portrait=portrait)), "length"))


def test_matchups_put_the_lone_player_in_the_row_and_leave_gaps():
    assert "guardianrusher guardian · 1.7 rusher 0.3 ·" in text(section(document(), "matchups"))


def test_the_heat_map_darkens_the_busy_tile_and_names_the_landmarks():
    page = section(document(), "board")
    assert re.findall(r'<g [^>]*class="(\w+) shade[1-9]"', page) == ["temple"]
    assert "7Balrog lair" in text(page)


@pytest.mark.parametrize("say", [first_screen, summary])
def test_verdicts_among_scripted_players_or_learners_that_have_far_to_go_are_warned_of(say):
    audits = document(), document(judges="scripted"), document(margin=0.4)
    assert ["among scripted players alone" in say(audit) for audit in audits] == [False, True, False]
    assert ["by 20 points each way" in say(audit) for audit in audits] == [False, False, True]


@pytest.mark.parametrize(
    ("doubt", "reply"),
    [
        ("too few games", "Too little evidence to say"),
        ("populations differ", "It depends on the players"),
        ("still learning", "The players are still learning"),
    ],
)
def test_an_undecided_finding_says_why_and_gives_each_populations_figure(doubt, reply):
    reading = changed(READING, verdict="undecided", doubt=doubt, populations=[0.6, None, 0.9])
    audit = document(finding(verdict="undecided", reading=reading, doubt=doubt))
    assert re.search(f"is broken”\\? {reply}.*by population: 0.60, none, 0.90", text(section(audit, "findings")))
    assert ["0.60, none, 0.90" in say(audit) for say in (first_screen, summary)] == [doubt == "populations differ"] * 2


def test_a_finding_gives_its_figure_among_scripted_players():
    weak = changed(READING, effect=1.0, interval=(0.9, 1.1), verdict="cleared")
    said = text(section(document(finding(scripted=weak)), "problems"))
    assert "Among scripted players it is cleared: 1.00 times the fair share (0.90 to 1.10)." in said


def test_a_fault_of_a_first_game_comes_below_the_rest_and_is_not_counted_among_them():
    learned = finding("ending/angel", "cleared", changed(READING, effect=1.0, interval=(0.9, 1.1)))
    audit = document(finding(), learned, first_game=[finding("rush/sniper"), finding("ending/angel")])
    said, page = text(section(audit, "first-game")), render(audit)
    assert re.search("angel is broken.*learned players it is cleared: 1.00.*sniper is broken.*not tested among", said)
    assert page.index('<section id="findings">') < page.index('<section id="first-game">')
    assert re.match(
        "1 problem found.*first game: 1 fault .* grow out of.*first game: 1 fault .* may have", summary(audit), re.S
    )
    assert "first-game" not in render(document(finding()))


def test_a_discovery_is_told_with_its_replay(tmp_path):
    story = saved(tmp_path / "a.yaml")
    audit = document(discoveries=[changed(DISCOVERY, replays=["a.yaml"])])
    said = text(section(audit, "discoveries", tmp_path))
    assert "The explorer wins by trading. That is 40% of its wins, and at most 1% of any bot's" in said
    assert "In most of them it never dies." in said
    assert story.outcome in said
    assert "Discovery: the explorer wins by trading." in summary(audit)


def test_an_agent_is_told_with_its_routes_its_faults_and_what_beats_it():
    audit = document(finding("rush/agent"), finding(), agents=[AGENT])
    for said in (summary(audit).partition("mine:play")[2], text(section(audit, "agents"))):
        assert re.search("1.50 times.*is degenerate.*rush of agent.*70%.*sword.*30%.*prayer.*sniper", said, re.S)
        assert "warrior" not in said
    assert "No player is shown to beat it" in summary(document(agents=[changed(AGENT, rivals=AGENT.rivals[1:])]))


@pytest.mark.parametrize(("games", "said"), [(1000, "It won no game"), (0, "mine:play was not watched")])
def test_an_agent_with_no_routes_either_never_won_or_was_never_watched(games, said):
    agent = changed(AGENT, wins=changed(wins(0), games=games), routes=(), rivals=())
    page = text(section(document(agents=[agent]), "agents"))
    assert re.findall("It won no game|mine:play was not watched", page) == [said]


@pytest.mark.parametrize(("gaining_round", "warned"), [(1, False), (3, True)])
def test_the_report_warns_if_a_hunt_of_the_last_round_still_gained(gaining_round, warned):
    hunts = [changed(HUNT, round=2), changed(HUNT, round=gaining_round, after=1.6)]
    assert ("still gained" in render(document(hunts=hunts))) == warned


@pytest.mark.parametrize(
    ("interval", "said"),
    [((0, 0.04), []), ((0, 0.3), ["is not shown to have converged"]), ((0.1, 0.3), ["has not converged"])],
)
def test_a_scripted_field_that_may_be_no_equilibrium_is_warned_of(interval, said):
    field = Convergence(residual=sum(interval) / 2, interval=interval, tolerance=0.05, converged=not said)
    assert re.findall("The scripted field ([a-z ]*converged)", section(document(field=field), "players")) == said


def test_the_summary_gives_the_learners_share_against_random_players():
    assert "wins 97% of its games against random players" in summary(document())


def test_a_confirmed_finding_tells_its_first_replay_and_links_to_all_by_relative_paths(tmp_path):
    story = saved(tmp_path / "replays/a.yaml")
    page = section(document(finding(replays=["replays/a.yaml", "replays/b #2.yaml"])), "problems", tmp_path)
    key_moments = [line.text for chapter in story.chapters for line in chapter.lines if line.key]
    assert list(map(unescape, re.findall(r'class="key">(.*?)<', page))) == key_moments != []
    assert story.outcome in text(page)
    assert re.findall(r'href="(replays/.*?)"', page) == ["replays/a.yaml", "replays/b%20%232.yaml"]
    assert str(tmp_path) not in page


def test_a_group_of_a_learned_policys_games_is_told_without_the_middle_of_a_long_game(tmp_path):
    saved(tmp_path / "a.yaml", "random", {"max_rounds": 60})
    players = [player("exploiter", 1.1, "ppo", groups=[changed(GROUP, replay=str(tmp_path / "a.yaml"))])]
    page = section(document(survey=changed(SURVEY, players=players)), "players")
    assert list(map(int, re.findall(r"<h5>Round (\d+)", page))) == [*range(1, 31), *range(46, 61)]
    assert "Rounds 31 to 45 are only in the file" in page


def test_a_lost_replay_does_not_cost_the_report(tmp_path):
    page = render(document(finding(replays=[str(tmp_path / "gone.yaml")])))
    assert "could not be read" in page
    assert "data-watch" not in page


def test_each_finding_s_first_replay_is_in_the_page_once_to_be_watched(tmp_path):
    a, b = str(tmp_path / "a.yaml"), str(tmp_path / "b.yaml")
    saved(a), saved(b)
    findings = finding(replays=[a, b]), finding("seat/0", "undecided", replays=[b]), finding("seat/1", replays=[a])
    page = render(document(*findings))
    assert sorted(re.findall(r'data-watch="(.*?)"', page)) == ["replay-0", "replay-0", "replay-1"]
    assert re.findall(r'id="([^"]*)" data-replay', page) == ["replay-0", "replay-1"]


def test_text_from_the_document_and_its_replays_stays_text(tmp_path):
    saved(tmp_path / "a.yaml", title=HOSTILE, agents=[HOSTILE] * 4)
    reading = changed(READING, label=HOSTILE)
    retry = Retry(flipped=[HOSTILE], verdict="cleared", effect=1, interval=(1, 1), unit="share", games=1)
    words = {"claim": HOSTILE, "notes": [HOSTILE], "reproduce": HOSTILE, "rests_on": "ruling", "retries": [retry]}
    survey = changed(
        SURVEY,
        portrait=changed(
            SURVEY.portrait,
            endings={HOSTILE: (90,)},
            flows=[Flow(resource=HOSTILE, sources={HOSTILE: 1}, sinks={HOSTILE: 1}, idle=0)],
        ),
        players=[player(HOSTILE, 1, about=HOSTILE, groups=[changed(GROUP, words=HOSTILE, taught_by=[HOSTILE])])],
        matchups=[Matchup(alone=HOSTILE, table=HOSTILE, wins=wins(1))],
        betrayal_rush=BetrayalRush(struck_early=1, rows=[RushRow(dealt=HOSTILE, wins=wins(1), median_round=1)]),
        learning=Learning(steps=1, taught=[HOSTILE], against_random=None),
    )
    fault = finding(f"deal/{HOSTILE}", reading=reading, replays=[str(tmp_path / "a.yaml")], **words)
    edit = Edit(key=HOSTILE, old=HOSTILE, new=HOSTILE, words=HOSTILE)
    page = render(
        document(
            fault,
            finding(f"seat/{HOSTILE}", "cleared", reading, replays=[f"/{HOSTILE}"], **words),
            survey=survey,
            hunts=[changed(HUNT, hunter=HOSTILE, goal=HOSTILE)],
            command=HOSTILE,
            workplace=HOSTILE,
            focus=[HOSTILE, "deal"],
            problems=[problem(fault, keys=[HOSTILE * 2], guess=[edit], advice=[HOSTILE], tune=HOSTILE)],
            contents=[{"kind": HOSTILE, "name": HOSTILE, "status": "faulty", "findings": [fault.id]}],
            complete=False,
            untested=[HOSTILE],
            first_game=[finding(f"deal/{HOSTILE}", reading=reading, scripted=reading, **words)],
            discoveries=[changed(DISCOVERY, words=HOSTILE, course=HOSTILE, player=HOSTILE, also=[HOSTILE])],
            populations=[PopulationReport(champion=HOSTILE, steps=1, gain=1, field={HOSTILE: 1})],
            agents=[
                changed(AGENT, name=HOSTILE, wins=changed(wins(0), games=0)),
                changed(
                    AGENT,
                    name=HOSTILE,
                    findings=[f"deal/{HOSTILE}"],
                    routes=[Route(share=1, words=HOSTILE)],
                    rivals=[changed(AGENT.rivals[0], name=HOSTILE, agent=HOSTILE)],
                ),
            ],
        )
    )
    assert page.lower().count("</script") == render(document()).count("</script")
    assert HOSTILE in text(page)
