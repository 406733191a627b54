"""Printed commands are quoted for the user's shell."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from forgod_core.shell import shell_command

PRINTABLE = ["", "a b", "it's", '"', "$HOME", "`id`", "*", "a;b&c", "~", "#", "\\", ".[train]", "신의 이름"]
UNPRINTABLE = ["two\nlines", "\x1b[2J7", "caf\udce9's \\n", "\u202egnp"]


@pytest.mark.parametrize(("shell", "words"), [("sh", PRINTABLE), ("bash", PRINTABLE + UNPRINTABLE)])
def test_a_posix_shell_reads_back_the_words_from_one_printable_line(shell, words):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    command = shell_command(["printf", r"%s\0", *words])
    assert command.isprintable()
    assert subprocess.check_output([shell, "-c", command]).split(b"\0")[:-1] == list(map(os.fsencode, words))


def test_paths_and_numbers_are_words():
    assert shell_command(["forgod", Path("my run"), "--games", 5]) == "forgod 'my run' --games 5"


@pytest.mark.parametrize(
    ("word", "in_cmd", "in_powershell"),
    [
        (r"C:\runs\신.yaml", r"C:\runs\신.yaml", r"C:\runs\신.yaml"),
        ("skills.meteor.cost=5", "skills.meteor.cost=5", "skills.meteor.cost=5"),
        ("", '""', '""'),
        (r"My runs\it's", '"My runs\\it\'s"', '"My runs\\it\'s"'),
        (".[train]", '".[train]"', '".[train]"'),
        ("a,b&c", '"a,b&c"', '"a,b&c"'),
        ("a b\\", r'"a b\\"', r'"a b\\"'),
        ("it's $5", '"it\'s $5"', "'it''s $5'"),
        ("a%PATH%b", '"a"^%"PATH"^%"b"', "'a%PATH%b'"),
        ('say "hi"', '"say ""hi"""', "'say \"hi\"'"),
    ],
)
def test_windows_gets_the_quotes_of_its_shell(monkeypatch, word, in_cmd, in_powershell):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "environ", {})
    assert shell_command([word]) == in_powershell
    os.environ["PROMPT"] = "$P$G"
    assert shell_command([word]) == in_cmd


def test_git_bash_on_windows_is_a_posix_shell(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("MSYSTEM", "MINGW64")
    assert shell_command([r"runs\a"]) == r"'runs\a'"
