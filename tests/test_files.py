"""Reading and writing files, and checking what was read against a schema."""

import json
import os
from typing import Annotated, Literal

import numpy as np
import pytest
from pydantic import Field

from forgod_core.errors import BadInputError
from forgod_core.files import MAX_DEPTH, MAX_FILE_BYTES, parse_yaml, read_yaml, write_atomically
from forgod_core.mistakes import MAX_LINES
from forgod_core.validation import AnyCase, Model, validate
from forgod_env.names import HeroClass, Skill, Stat
from forgod_env.words import ClassWord, SkillWord, StatWord

TEXT = "title: Déjà Vu\n\nskills:\n  meteor: {cost: 5}\n"
DATA = {"title": "Déjà Vu", "skills": {"meteor": {"cost": 5}}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "a.yaml"
    path.write_text(TEXT, encoding=encoding, newline=newline)
    assert read_yaml(path) == DATA


# The last is what UTF-8 takes for a control character and a line break, and cp949 for two syllables.
@pytest.mark.parametrize(
    "comment", ["메테오".encode("cp949"), "表".encode("shift-jis"), b"\xe9", b"\xc2\x81\xc2\x85a: 1"]
)
def test_a_comment_may_be_in_any_encoding(tmp_path, comment):
    path = tmp_path / "a.yaml"
    path.write_bytes(b"# %b\n%b # %b" % (comment, TEXT.encode().rstrip(), comment))
    assert read_yaml(path) == DATA


@pytest.mark.parametrize(
    "text", ["a: 1\nb: é", "a: 1\né: 2", "a: 1\nb: ['é']", "a: | # é\n  é", 'a: "x\n  é"', "a: 1\né"]
)
def test_a_key_or_value_in_another_encoding_is_refused_with_its_line(tmp_path, text):
    path = tmp_path / "a.yaml"
    path.write_text(text, encoding="latin-1")
    with pytest.raises(BadInputError, match=r"a\.yaml, line 2, .*save it as UTF-8"):
        read_yaml(path)


def test_utf_16_that_was_cut_short_is_refused(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes("a: 12".encode("utf-16")[:-1])
    with pytest.raises(BadInputError, match=r"a\.yaml: is not readable text"):
        read_yaml(path)


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize("text", ["a 😀", "\\😀", r"\ud83d\ude00", "\x7f\x85\x9b\ufffd\uffff", "caf\udce9/run"])
def test_any_text_that_is_written_as_json_reads_back(tmp_path, text, ensure_ascii):
    write_atomically(tmp_path / "a.json", json.dumps({text: [text]}, ensure_ascii=ensure_ascii))
    assert read_yaml(tmp_path / "a.json") == {text: [text]}


def test_only_double_quotes_have_escapes():
    pair = r"\uD83D\uDE00"
    assert parse_yaml(f"""a: ["{pair}", '{pair}', {pair}]""", "a") == {"a": ["😀", pair, pair]}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("!!float 3e-4", 3e-4),
        ("!!float 3", 3),
        ("!!int '7'", 7),
        ("!!str 010", "010"),
        ("! 5", "5"),
        ("!!map {a: !!seq [!!bool yes, !!null '']}", {"a": [True, None]}),
    ],
)
def test_a_standard_tag_gives_the_type(text, value):
    assert parse_yaml(f"key: {text}", "a") == {"key": value}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("a: 1\n\t메테오: 3", "2, column 1", "a tab"),
        ("a:\r\n  b: 2\r\n\tc: 3", "3, column 1", "a tab"),
        ("a: 1\nb:\xa0 40\nc: {d: 2}", "2, column 3", "no-break space"),
        ("a:\xa01\n\nb: 2", "1, column 3", "no-break space"),
        ("a:\n  b:\xa02", "2, column 5", "no-break space"),
        ("a:\n\xa0\xa0b: 2", "2, column 1", "no-break space"),
        ("a: 1\n\xa0\nb: 2", "2, column 1", "no-break space"),
        ("a: {b:\u30002}", "1, column 7", "ideographic space"),
        ('{"a": 1,\n\xa0"b": 2}', "2, column 1", "no-break space"),
        ("a: 1\nb: 2\u200b", "2, column 5", "zero width space"),
        ("a\uff1a1", "1, column 2", "fullwidth colon"),
        ("# one\u2028two\na: 1", "1, column 6", "line separator"),
        ("a: 1 # one\u2029two\nb: 2", "1, column 11", "paragraph separator"),
        ('a: "one\u2028two"\n\tb: 2', "2, column 1", "a tab"),
        ('a: "one\u2028two"\nb: 1\n c: 2', "3, column 3", "not valid YAML"),
        ("a: 1\nb: \x1b", "2, column 4", "control character"),
        ("a: b\xa0c # \xa0\n d: 메", "2, column 2", "not valid YAML.*in ' d: 메'"),
        ('{\n\t"a": "\xa0"\n\t"b": 2}', "3, column 2", "not valid YAML"),
    ],
)
def test_a_character_that_cannot_be_seen_is_named_where_it_is_the_cause(tmp_path, text, place, cause, encoding):
    path = tmp_path / "a.yaml"
    path.write_bytes(text.encode(encoding))
    with pytest.raises(BadInputError, match=rf"a\.yaml, line {place}: .*{cause}"):
        read_yaml(path)


def test_text_may_hold_any_space():
    assert parse_yaml("a: Note:\xa0one\nb: |\n  \u3000.", "a") == {"a": "Note:\xa0one", "b": "\u3000."}


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_what_is_no_file_is_bad_input(tmp_path, name):
    with pytest.raises(BadInputError, match="cannot be read"):
        read_yaml(tmp_path / name)


@pytest.mark.parametrize("style", [{}, {"indent": "\t"}, {"separators": (",", ":")}])
def test_json_reads_back_with_its_number_keys(style):
    data = {"title": 'Déjà "/" no', "heroes": {0: {"at": None, "hp": -1}}, "ok": [True, 1e-05, "5"]}
    assert parse_yaml(json.dumps(data, **style), "a.json") == data


def test_keys_lose_their_case_and_values_keep_it():
    assert parse_yaml("Title: Déjà Vu\nSKILLS: {Meteor: {Cost: 5}}", "a") == DATA


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("010", 10),
        ("09", 9),
        ("1_000", 1000),
        ("1:30", "1:30"),
        ("2024-13-45", "2024-13-45"),
        ("No", False),
        ("", None),
    ],
)
def test_numbers_are_decimal_and_dates_are_text(text, value):
    read = parse_yaml(f"key: {text}", "a")["key"]
    assert (read, type(read)) == (value, type(value))


def test_own_keys_beat_merged_ones_and_earlier_merges_beat_later():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}"
    assert parse_yaml(text, "a")["c"] == {"x": 3, "y": 1, "z": 2}


def test_a_file_of_comments_has_no_keys():
    assert parse_yaml("# max_rounds: 5\n", "a") == {}


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
ALIAS_TOWER = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(MAX_DEPTH))
BAD_DOCUMENTS = {
    "empty": (" \n", "is empty"),
    "list": ("- 1", "not a list"),
    "syntax": ("a: 1\nb: [1\nc: 2", "line 3.*from line 2"),
    "fence": ("```yaml\na: 1\n```", "line 1, column 1: ``` is not YAML"),
    "comment in JSON": ('// Mine\n{\n  "a": 1\n}', "line 1, column 1: // is not YAML"),
    "tight colon": ("a: {cost:5}", "space after the colon in cost:5"),
    "hexagon under a bare bar": ("map: |\n   . .\n  . . .\n", r"line 3.*write `\|2`"),
    "duplicate": ("a: 1\nb: 2\na: 3", "line 3: the key 'a' is given twice"),
    "duplicate by case": ("a: 1\nA: 3", "given twice"),
    "duplicate by quotes": ("2: 1\n'2': 3", "given twice"),
    "two documents": ("a: 1\n---\nb: 2", "line 2: a second document"),
    "tag": ("a: !!python/name:os.getcwd", "is not supported"),
    "tag of another kind": ("a: !!seq {}", "is not supported"),
    "tag that is untrue": ("a: !!int 1.5", "cannot be read as !!int"),
    "list as key": ("[1]: 2", "a key must be"),
    "merge of a number": ("<<: 1", "takes a map"),
    "huge number": ("a: " + "9" * 5000, "at most 40 digits"),
    "too large": ("#" * (MAX_FILE_BYTES + 1), "larger than the limit"),
    "too deep": ("a: " + "[" * MAX_DEPTH + "]" * MAX_DEPTH, "nested deeper"),
    "deep enough to overflow a stack": ("a: " + "[" * 500_000, "nested deeper|nesting depth"),
    "too deep by aliases": (ALIAS_TOWER, "nested deeper"),
    "alias bomb": (ALIAS_BOMB, "100,000 values"),
    "recursive alias": ("a: &a [*a]", r"\*a must come after"),
}


@pytest.mark.parametrize("case", BAD_DOCUMENTS)
def test_a_bad_document_is_refused_with_its_file_and_cause(tmp_path, case):
    text, cause = BAD_DOCUMENTS[case]
    path = tmp_path / "a.yaml"
    path.write_text(text)
    with pytest.raises(BadInputError, match=rf"a\.yaml.*({cause})"):
        read_yaml(path)


def test_a_write_makes_its_folder_and_replaces_the_file(tmp_path):
    path = tmp_path / "new" / "a.txt"
    write_atomically(path, b"old")
    write_atomically(path, "Déjà\n")
    assert path.read_bytes() == "Déjà\n".encode()
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_only_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(BadInputError, match=r"a\.txt: cannot be written: No space"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


class Hero(Model):
    hero_class: ClassWord = Field(alias="class")
    hp: int | None = Field(None, ge=0, le=9)
    stat: StatWord | None = None
    cooldowns: dict[SkillWord, Annotated[int, Field(ge=0, le=9)]] = Field(default_factory=dict)
    bound: bool = False


class Party(Model):
    heroes: tuple[Hero, ...] = Field((), max_length=2)
    seats: dict[Annotated[int, Field(ge=0, le=5)], Hero] = Field(default_factory=dict)
    sword: tuple[int, int] | Annotated[Literal["p0", "p1"], AnyCase] | None = None


def test_words_in_any_case_become_members_and_are_written_back_as_words():
    hero = validate(Hero, {"Class": "Mage", "stat": "INT", "cooldowns": {"Meteor": 2}}, "a")
    assert hero.hero_class is HeroClass.MAGE
    assert hero.stat is Stat.INT
    assert hero.cooldowns == {Skill.METEOR: 2}
    written = hero.model_dump(by_alias=True, exclude_defaults=True)
    assert written == {"class": "mage", "stat": "int", "cooldowns": {"meteor": 2}}


@pytest.mark.parametrize("three", [3.0, np.int64(3)])
def test_a_whole_number_of_another_type_is_a_whole_number(three):
    assert validate(Hero, {"class": "mage", "hp": three}, "a").hp == 3


def mage(**keys):
    return {"heroes": [{"class": "mage", **keys}]}


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (mage(hp=10), "heroes.0.hp: must be a whole number from 0 to 9, not 10"),
        (mage(hp=True), "heroes.0.hp: must be a whole number from 0 to 9, not true"),
        (mage(hp=1.5), "heroes.0.hp: must be a whole number from 0 to 9, not 1.5"),
        (mage(bound=1), "heroes.0.bound: must be true or false, not 1"),
        (mage(stat=1), "heroes.0.stat: must be one of str, dex, int, not 1"),
        (mage(stat="dx"), "heroes.0.stat: must be one of str, dex, int, not the text 'dx' (did you mean 'dex'?)"),
        (mage(stat="a\xa0"), r"heroes.0.stat: must be one of str, dex, int, not the text 'a\xa0', with its no-break"),
        (mage(hpp=1), "heroes.0.hpp: unknown key (did you mean 'hp'?); the keys here are class, hp, stat, cooldowns"),
        (mage(cooldowns={"trap": -1}), "heroes.0.cooldowns.trap: must be a whole number from 0 to 9, not -1"),
        (mage(cooldowns={"trp": 1}), "heroes.0.cooldowns.trp: the key must be one of charge, power_strike"),
        (mage(hp=1, HP=2), "heroes.0.hp: is given twice"),
        ({"heroes": [{}]}, "heroes.0.class: is missing; it must be one of warrior, rogue, mage"),
        ({"heroes": [{"class": "mage"}] * 3}, "heroes: must be a list of at most 2 items"),
        ({"seats": {"6": {"class": "mage"}}}, "seats.6: the key must be a whole number from 0 to 5, not 6"),
        ({"sword": "far"}, "sword: must be a list of 2 items, each a whole number, or one of p0, p1, not the text"),
        ({"sword": [1]}, "sword: must be a list of 2 items, each a whole number, or one of p0, p1, not [1]"),
        ({"sword": [1, "a"]}, "sword.1: must be a whole number, not the text 'a'"),
    ],
)
def test_one_mistake_gets_one_line_with_the_file_the_key_and_what_is_allowed(data, line):
    with pytest.raises(BadInputError) as caught:
        validate(Party, data, "party.yaml")
    (reported,) = str(caught.value).splitlines()
    assert reported.startswith(f"party.yaml: {line}")


def test_a_flood_of_mistakes_is_cut_short():
    with pytest.raises(BadInputError, match="and more mistakes") as caught:
        validate(Party, {f"key{n}": 0 for n in range(1000)}, "a")
    assert len(str(caught.value).splitlines()) == MAX_LINES + 1


def test_data_that_holds_itself_is_refused():
    data = {}
    data["seats"] = data
    with pytest.raises(BadInputError, match="seats: nested deeper"):
        validate(Party, data, "a")
