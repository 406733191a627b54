import subprocess

import pytest
from playwright.sync_api import expect

from forgod_plugin.audit.report.page import render
from test_report import document, finding, problem

FAULT, DOUBT = finding("dominant/meteor"), finding("deal/growth", "undecided")
CONTENTS = [
    {"kind": "skill", "name": "Meteor", "status": "faulty", "findings": [FAULT.id]},
    {"kind": "card", "name": "Growth", "status": "suspect", "findings": [DOUBT.id]},
    {"kind": "card", "name": "Prayer", "status": "untested", "findings": []},
]


@pytest.fixture
def folder(tmp_path):
    return tmp_path.resolve() / "the designer's $HOME #1" / "감사"


@pytest.fixture
def report(visit, folder):
    def report(width=1366, **changes):
        audit = document(FAULT, DOUBT, problems=[problem(FAULT, tune="pwd")], contents=CONTENTS, **changes)
        folder.mkdir(parents=True)
        (folder / "report.html").write_text(render(audit, folder), "utf-8")
        return visit((folder / "report.html").as_uri(), width)

    return report


@pytest.mark.parametrize("workplace", [".", ".."])
def test_a_copied_command_runs_in_its_own_folder_from_any_other(report, folder, workplace):
    page = report(workplace=workplace)
    page.locator("#problem-1").get_by_role("button", name="Copy").first.click()
    page.get_by_role("searchbox").focus()
    page.keyboard.press("Control+V")
    expect(page.get_by_role("searchbox")).not_to_be_empty()
    pasted = page.get_by_role("searchbox").input_value()
    assert subprocess.check_output(["sh", "-c", pasted], cwd="/", text=True) == f"{(folder / workplace).resolve()}\n"


def test_the_search_keeps_the_rows_with_every_word_and_a_row_leads_to_its_folded_finding(report):
    page = report(width=390)
    for words, names in {"METEOR": ["Meteor"], "card": ["Growth", "Prayer"], "suspect card": ["Growth"]}.items():
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("#contents tbody th:visible")).to_have_text(names)
    page.locator("#contents a:visible").click()
    expect(page.locator("[id='deal/growth'] .reading")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
