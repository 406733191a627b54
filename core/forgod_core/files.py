"""Reading the YAML and JSON that users write, and writing files whole or not at all."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from forgod_core.characters import CONTROL, LOOKALIKE, UNDECODED, disguised, restored, trouble_with
from forgod_core.errors import BadInputError

MAX_FILE_BYTES = 1 << 20
#: Levels of maps and lists. Like `MAX_VALUES`, it is counted as if every alias were written out.
MAX_DEPTH = 32
MAX_VALUES = 100_000
MAX_DIGITS = 40

# Only the parser is used, which keeps its own stack. The C loader's composer recurses, and crashes on deep nesting.
_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

# Numbers are decimal, whatever YAML 1.1 says: `010` is ten, and `1:30` and dates are text.
_INTEGER = re.compile(r"[-+]?[0-9]+(_[0-9]+)*")
_FRACTION = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_CONSTANTS = {
    **dict.fromkeys(["", "~", "null"]),
    **dict.fromkeys(["true", "yes", "on"], True),
    **dict.fromkeys(["false", "no", "off"], False),
}
_STANDARD_TAG = "tag:yaml.org,2002:"
#: What the text after each standard tag must read as, unless it stays text.
_TAGGED_TYPES = {"!!int": (int,), "!!float": (float, int), "!!bool": (bool,), "!!null": (type(None),)}
_TEXT_TAGS = ("!", "!!str", "!!timestamp")
_MERGE_KEY = "<<"
#: A line that was meant as a key or an item, but which YAML reads as text.
_FALSE_START = re.compile(rf" *((\w+:|-)?{LOOKALIKE.pattern}|\w+\uff1a)")
#: The parts of a line that may hold any character: quotes, a value in words, and a comment.
_FREE_TEXT = re.compile(r""""[^"]*"|'[^']*'|(?<=: )\w[^,:#]*\w|(^|(?<= ))#.*""")
#: Another language's comment, or the fence of a block that was copied from Markdown.
_FOREIGN_MARK = re.compile(r"(?<!\S)(//|/\*|```)")
#: The parser ends a line at these two as well, even in a comment, but an editor does not.
_SEPARATORS = ("\u2028", "\u2029")
_LINE_BREAK = re.compile(r"(\r\n|[\r\n\u2028\u2029])")
_QUOTED_LENGTH = 80


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """A file in UTF-8, UTF-16 or UTF-32. A byte that is not UTF-8 becomes a lone surrogate, as in a file's name."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
        if len(content) <= limit:
            return content.decode(json.detect_encoding(content), "surrogateescape")
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path}: is not readable text ({error.reason}); save it as UTF-8") from error
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror}") from error
    except ValueError as error:  # The name has a null character.
        raise BadInputError(f"{str(path)!r}: is no file's name") from error
    raise BadInputError(f"{path}: is larger than the limit of {limit:,} bytes")


def read_yaml(path: Path) -> dict[str, Any]:
    """The map of keys in a YAML or JSON file. See `parse_yaml`."""
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, source: str) -> dict[str, Any]:
    """The map of keys in a document, each in the form of `plain_key`. One of only comments has no keys."""
    if not text.strip():
        raise BadInputError(f"{source}: is empty")
    value = parse_value(text, source)
    if value is None:
        return {}
    if not isinstance(value, dict):
        found = "a list" if isinstance(value, list) else "a single value"
        raise BadInputError(f"{source}: must hold lines of `key: value`, not {found}")
    return value


def parse_value(text: str, source: str) -> Any:
    """Any one YAML value. `source` names the text in errors."""
    if len(text) > MAX_FILE_BYTES:
        raise BadInputError(f"{source}: is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    builder = _Builder(disguised(text), source)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error) from error


def plain_key(key: str) -> str | int:
    """A key in lower case, or as a number if it is one: JSON can only write the key 2 as "2"."""
    return int(key) if len(key) <= MAX_DIGITS and _INTEGER.fullmatch(key) else key.lower()


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file, text as UTF-8, and make its folder. A reader sees the old content or the new, never a part."""
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    with writing(path):
        try:
            with draft.open("xb") as file:
                # A name that is not UTF-8 gets the escapes that JSON and YAML read back.
                file.write(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Make the file's folder, and say in one line why the file cannot be written, if it cannot."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise BadInputError(f"{path}: cannot be written: {error.strerror}") from error


class _Node(NamedTuple):
    value: Any
    size: int = 1
    depth: int = 0


class _Builder:
    """Builds plain values from the parser's events, and stops at the first one that breaks a limit."""

    def __init__(self, text: str, source: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, _PARSER)
        parts = _LINE_BREAK.split(text)
        self.lines, self.breaks = parts[::2], parts[1::2]  # As the parser counts them.
        self.source = source
        self.anchors: dict[str, _Node] = {}
        self.values = 0
        self.last_scalar: Any = None

    def document(self) -> Any:
        self.refuse(CONTROL, 0, len(self.lines))
        document = None
        for start in self.events:
            if isinstance(start, yaml.DocumentStartEvent):
                value = self.node(next(self.events), level=0).value
                if document is None:
                    document = value
                elif value is not None:
                    raise self.error(start, "a second document starts here; a file holds only one")
        return document

    def node(self, event: Any, level: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"*{event.anchor} must come after the whole of a value marked &{event.anchor}")
            node = self.anchors[str(event.anchor)]
            self.count(event, node.size, level + node.depth)
            return node

        tag = event.tag and event.tag.replace(_STANDARD_TAG, "!!")
        if isinstance(event, yaml.ScalarEvent):
            self.count(event, 1, level)
            node = _Node(self.scalar(event, tag))
        else:
            values_before = self.values
            self.count(event, 1, level + 1)
            is_map = isinstance(event, yaml.MappingStartEvent)
            if tag not in (None, "!", "!!map" if is_map else "!!seq"):
                raise self.error(event, f"the tag {tag} is not supported here; remove it")
            build = self.mapping if is_map else self.sequence
            value, depth = build(level + 1)
            node = _Node(value, self.values - values_before, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def text(self, event: Any) -> str:
        self.last_scalar = event
        if UNDECODED.search(event.value):
            self.refuse(UNDECODED, event.start_mark.line + (event.style in ("|", ">")), event.end_mark.line)
        return restored(event.value, has_escapes=event.style == '"')

    def scalar(self, event: Any, tag: str | None) -> Any:
        text = self.text(event)
        if tag in _TEXT_TAGS or (event.style and not tag):
            return text
        if LOOKALIKE.search(text) and self.was_not_meant_as_text(event):
            self.refuse(LOOKALIKE, event.start_mark.line, event.end_mark.line)
        value = self.resolved(event, text)
        if tag and tag not in _TAGGED_TYPES:
            raise self.error(event, f"the tag {tag} is not supported here; remove it")
        if tag and type(value) not in _TAGGED_TYPES[tag]:
            raise self.error(event, f"{text!r} cannot be read as {tag}")
        return value

    def was_not_meant_as_text(self, event: Any) -> bool:
        line, bare = self.lines[event.start_mark.line], LOOKALIKE.sub("", event.value).strip()
        begins_line = not line[: event.start_mark.column].strip()
        return bool(begins_line and _FALSE_START.match(line)) or self.resolved(event, bare) != bare

    def resolved(self, event: Any, text: str) -> Any:
        if _INTEGER.fullmatch(text):
            if len(text) > MAX_DIGITS:
                raise self.error(event, f"a number may have at most {MAX_DIGITS} digits")
            return int(text)
        if _FRACTION.fullmatch(text):
            return float(text)
        return _CONSTANTS.get(text.lower(), text)

    def sequence(self, level: int) -> tuple[Any, int]:
        items = [self.node(event, level) for event in self.until_end()]
        return [item.value for item in items], max((item.depth for item in items), default=0)

    def mapping(self, level: int) -> tuple[Any, int]:
        entries: dict[str | int, Any] = {}
        merged: dict[str | int, Any] = {}
        depth = 0
        for event in self.until_end():
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(event, "a key must be a word or a number")
            key = self.key(event)
            if key in entries:
                raise self.error(event, f"the key '{key}' is given twice; keep one, or join them")
            node = self.node(next(self.events), level)
            entries[key] = node.value
            depth = max(depth, node.depth)
            if key == _MERGE_KEY:
                merged = self.merge(event, node.value)
        entries.pop(_MERGE_KEY, None)
        return merged | entries, depth

    def key(self, event: Any) -> str | int:
        text = self.text(event)
        if LOOKALIKE.search(text) and not event.style:
            self.refuse(LOOKALIKE, event.start_mark.line, event.end_mark.line)
        if ":" in text and not event.style:
            raise self.error(event, f"put a space after the colon in {text}")
        return plain_key(text)

    def merge(self, event: Any, maps: Any) -> dict[str | int, Any]:
        maps = maps if isinstance(maps, list) else [maps]
        if not all(isinstance(entries, dict) for entries in maps):
            raise self.error(event, f"{_MERGE_KEY} takes a map or a list of maps")
        return {key: value for entries in reversed(maps) for key, value in entries.items()}

    def until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise self.error(event, f"more than the limit of {MAX_VALUES:,} values, with aliases written out")
        if depth > MAX_DEPTH:
            raise self.error(event, f"nested deeper than the limit of {MAX_DEPTH} levels")

    def error(self, event: Any, problem: str) -> BadInputError:
        return BadInputError(f"{self.source}, line {self.line_shown(event.start_mark.line)}: {problem}")

    def line_shown(self, line: int) -> int:
        """The number that an editor gives one of the parser's lines."""
        return 1 + line - sum(end in _SEPARATORS for end in self.breaks[:line])

    def follows_separator(self, line: int) -> bool:
        return 0 < line <= len(self.breaks) and self.breaks[line - 1] in _SEPARATORS

    def refuse(self, characters: re.Pattern[str], first: int, last: int) -> None:
        """Raise an error at the first of these characters in these lines, if there is one."""
        for number, line in enumerate(self.lines[first : last + 1], first):
            if found := characters.search(line):
                raise self.error_at(number, found.start(), trouble_with(found[0]))

    def error_at(self, line: int, column: int, problem: str) -> BadInputError:
        while self.follows_separator(line):
            line -= 1
            column += len(self.lines[line]) + 1
        return BadInputError(f"{self.source}, line {self.line_shown(line)}, column {column + 1}: {problem}")

    def syntax_error(self, error: yaml.MarkedYAMLError) -> BadInputError:
        mark, context, last = error.problem_mark, error.context_mark, self.last_scalar
        assert mark is not None
        line = "".join(self.lines[mark.line : mark.line + 1])
        if line[mark.column : mark.column + 1] == "\t":
            return self.error_at(mark.line, mark.column, trouble_with("\t"))
        # The parser takes a key with a false space for text that goes on, and so fails only on a later line.
        for number, suspect in enumerate(self.lines[: mark.line + 1]):
            is_read = last and number < (last.end_mark if last.style else last.start_mark).line
            syntax = "" if is_read else _FREE_TEXT.sub(lambda part: " " * len(part[0]), suspect)
            if syntax.strip() and self.follows_separator(number):
                return self.error_at(number, -1, trouble_with(self.breaks[number - 1]))
            if found := LOOKALIKE.search(syntax) or UNDECODED.search(syntax):
                return self.error_at(number, found.start(), trouble_with(found[0]))
            if found := _FOREIGN_MARK.search(syntax):
                return self.error_at(number, found.start(), f"{found[0]} is not YAML; delete it, or put # before it")
        problem = f"not valid YAML: {error.problem}"
        if context and context.line != mark.line:
            problem += f" ({error.context} from line {self.line_shown(context.line)})"
        if line:
            problem += f", in {restored(line[:_QUOTED_LENGTH], has_escapes=False)!r}"
        if last and last.style == "|":
            # The top row of a hexagonal map is indented the most, and YAML takes the block's margin from it.
            problem += ". If the first line under a `|` is indented more than the others, write `|2`"
        return self.error_at(mark.line, mark.column, problem)
