"""Reading the YAML and JSON that users write, and writing files whole or not at all."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from forgod_env.errors import BadInputError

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
_MERGE_KEY = "<<"
_QUOTED_LENGTH = 80


def read_yaml(path: Path) -> dict[str, Any]:
    """The map of keys in a YAML or JSON file. See `parse_yaml`."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be read: {error.strerror}") from error
    except ValueError as error:  # The name has a null character.
        raise BadInputError(f"{str(path)!r}: is no file's name") from error
    return parse_yaml(content, str(path))


def parse_yaml(text: str | bytes, source: str) -> dict[str, Any]:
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


def parse_value(text: str | bytes, source: str) -> Any:
    """Any one YAML value. `source` names the text in errors."""
    if len(text) > MAX_FILE_BYTES:
        raise BadInputError(f"{source}: is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    builder = _Builder(yaml.parse(text, _PARSER), source)
    try:
        return builder.document()
    except (yaml.reader.ReaderError, UnicodeError) as error:
        reason = getattr(error, "reason", error)
        raise BadInputError(f"{source}: is not readable text ({reason}); save it as UTF-8") from error
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error, text) from error


def plain_key(key: str) -> str | int:
    """A key in lower case, or as a number if it is one: JSON can only write the key 2 as "2"."""
    return int(key) if len(key) <= MAX_DIGITS and _INTEGER.fullmatch(key) else key.lower()


def write_atomically(path: Path, content: str | bytes) -> None:
    """Write a file, text as UTF-8, and make its folder. A reader sees the old content or the new, never a part."""
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be written: {error.strerror}") from error


class _Node(NamedTuple):
    value: Any
    size: int = 1
    depth: int = 0


class _Builder:
    """Builds plain values from the parser's events, and stops at the first one that breaks a limit."""

    def __init__(self, events: Iterator[Any], source: str) -> None:
        self.events = events
        self.source = source
        self.anchors: dict[str, _Node] = {}
        self.values = 0
        self.after_literal_block = False

    def document(self) -> Any:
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
        if event.tag is not None:
            raise self.error(event, f"tags are not supported; remove {event.tag.replace('tag:yaml.org,2002:', '!!')}")

        if isinstance(event, yaml.ScalarEvent):
            self.count(event, 1, level)
            node = _Node(self.scalar(event))
        else:
            values_before = self.values
            self.count(event, 1, level + 1)
            build = self.mapping if isinstance(event, yaml.MappingStartEvent) else self.sequence
            value, depth = build(level + 1)
            node = _Node(value, self.values - values_before, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def scalar(self, event: yaml.ScalarEvent) -> Any:
        text = event.value
        self.after_literal_block = event.style == "|"
        if event.style:
            return text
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
            key = plain_key(event.value)
            if ":" in event.value and not event.style:
                raise self.error(event, f"put a space after the colon in {event.value}")
            if key in entries:
                raise self.error(event, f"the key '{key}' is given twice; keep one, or join them")
            node = self.node(next(self.events), level)
            entries[key] = node.value
            depth = max(depth, node.depth)
            if key == _MERGE_KEY:
                merged = self.merge(event, node.value)
        entries.pop(_MERGE_KEY, None)
        return merged | entries, depth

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
        return BadInputError(f"{self.source}, line {event.start_mark.line + 1}: {problem}")

    def syntax_error(self, error: yaml.MarkedYAMLError, text: str | bytes) -> BadInputError:
        mark = error.problem_mark
        assert mark is not None
        message = f"{self.source}, line {mark.line + 1}, column {mark.column + 1}: not valid YAML: {error.problem}"
        if error.context_mark and error.context_mark.line != mark.line:
            message += f" ({error.context} from line {error.context_mark.line + 1})"
        # Quoting the line shows a tab or a no-break space, which an editor does not.
        for line in text.splitlines()[mark.line : mark.line + 1]:
            message += f", in {repr(line[:_QUOTED_LENGTH]).removeprefix('b')}"
        if self.after_literal_block:
            # The top row of a hexagonal map is indented the most, and YAML takes the block's margin from it.
            message += ". If the first line under a `|` is indented more than the others, write `|2`"
        return BadInputError(message)
