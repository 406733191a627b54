"""The pages say what is so."""

import re
import shlex
from pathlib import Path

import pytest

from forgod_cli.main import build_parser
from forgod_core.files import parse_yaml
from forgod_env.engine.actions import ACTIONS, Action
from forgod_env.notation import ACTION_NAMES
from forgod_env.scenario import load_scenario, run_scenario
from forgod_env.scenario.schema import HeroPosition, ScenarioFile

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(
            f"docs/{page}.md"
            for page in (
                "environment",
                "scenarios",
                "agents",
                "benchmark",
                "ladder",
                "learning",
                "planner",
                "text",
                "raid/environment",
                "cult/environment",
                "cult/play",
            )
        ),
    ],
)
def test_the_python_examples_run(page):
    assert blocks(page, "python")
    for code in blocks(page, "python"):
        exec(code, {})


def test_the_example_scenario_passes():
    (text,) = blocks("docs/scenarios.md", "yaml")
    assert run_scenario(load_scenario(parse_yaml(text, "example"))).failures == []


def test_every_key_of_a_scenario_is_documented():
    text = (ROOT / "docs/scenarios.md").read_text()
    keys = [field.alias or name for model in (ScenarioFile, HeroPosition) for name, field in model.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in text] == []


def test_the_table_of_actions_has_the_real_indices():
    text = (ROOT / "docs/environment.md").read_text()
    rows = re.findall(r"^\| (\d+)(?:-(\d+))? \| `(\w+)", text, re.MULTILINE)
    assert [int(first) for first, _, _ in rows] == [verb for verb in Action if verb < ACTIONS]
    verbs = [verb for first, last, verb in rows for _ in range(int(first), int(last or first) + 1)]
    assert verbs == [name.split()[0] for name in ACTION_NAMES]
    assert f"Discrete({ACTIONS})" in text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings], file


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_shown_have_only_options_that_exist(page):
    for block in blocks(page, "sh"):
        for command in re.findall(r"(?m)^forgod (.*)", block.replace("\\\n", "")):
            build_parser().parse_args(shlex.split(command.partition(" > ")[0], comments=True))
