"""Turns pydantic's errors into lines that give the key and what is allowed there, as read from the schema itself."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from forgod_core.characters import LOOKALIKE, named

MAX_LINES = 20
#: Finding a close word is slow, and a file may hold tens of thousands of mistakes.
_MAX_EXAMINED = 10 * MAX_LINES

_Schema = Mapping[str, Any]
_Path = tuple[str | int, ...]

_UNKNOWN_KEY = ("extra_forbidden", "invalid_key")
_KEY_MARK = "[key]"


def explain(error: ValidationError, schema: _Schema, other_keys: Sequence[str] = ()) -> list[str]:
    """A line for each mistake, as `dotted.key: what is wrong`. `schema` is the core schema that raised the error."""
    guide = _Guide(schema, other_keys)
    mistakes = list(dict.fromkeys(guide.mistake(details) for details in error.errors()[:_MAX_EXAMINED]))
    # Every choice of a union reports, and so does a list that is short of valid items. Keep the one that got furthest.
    outdone = {mistake.path[:end] for mistake in mistakes for end in range(len(mistake.path) + mistake.specific)}
    kept = [mistake for mistake in mistakes if mistake.specific or mistake.path not in outdone]
    lines = [line for mistake in kept for line in mistake.lines()]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES:] = [f"and more mistakes after these {MAX_LINES}"]
    return lines


def dotted(path: Iterable[str | int]) -> str:
    return ".".join(map(str, path))


def did_you_mean(given: object, words: Iterable[str]) -> str:
    """A question to append to a message, or nothing if no word is close."""
    spellings = {word.lower(): word for word in words}
    close = get_close_matches(given.lower(), spellings, n=1) if isinstance(given, str) else []
    return f" (did you mean '{spellings[close[0]]}'?)" if close else ""


def show(value: object) -> str:
    """A value as a user would write it, cut short."""
    if value is None:
        return "empty"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f"the text {reprlib.repr(value)}{with_unseen(value)}"
    return reprlib.repr(value)


def with_unseen(text: str) -> str:
    """Words to put after a quoted text that has a character which cannot be seen, or else nothing."""
    unseen = LOOKALIKE.search(text)
    return f", with its {named(unseen[0])}" if unseen else ""


class _Mistake(NamedTuple):
    path: _Path
    problem: str
    #: Whether the message says more than that the value is not of the kind allowed.
    specific: bool = True

    def lines(self) -> list[str]:
        """A ruleset within other settings reports all its mistakes as one."""
        return [f"{dotted(self.path)}: {line}" if self.path else line for line in self.problem.split("\n")]


class _Guide:
    """Finds the part of a schema that an error points at, and puts it into words."""

    def __init__(self, root: _Schema, other_keys: Sequence[str]) -> None:
        self.root = root
        self.other_keys = other_keys
        self.definitions = {definition["ref"]: definition for definition in root.get("definitions", ())}

    def mistake(self, error: ErrorDetails) -> _Mistake:
        kind, location, given = error["type"], error["loc"], error["input"]
        if kind == "missing" and isinstance(location[-1], int):
            kind, location = "too_short", location[:-1]
        found = next(self.follow(self.root, location[:-1] if kind in _UNKNOWN_KEY else location), None)
        path, schema = found or (location, {"type": "any"})

        if kind in ("value_error", "assertion_error"):
            return _Mistake(path, str(error["ctx"]["error"]))
        if kind in _UNKNOWN_KEY and found:
            keys = [*(() if path else self.other_keys), *self.keys(schema)]
            problem = f"unknown key{did_you_mean(location[-1], keys)}; the keys here are {', '.join(keys)}"
            return _Mistake((*path, location[-1]), problem)
        allowed = self.allowed(schema)
        if not allowed:
            return _Mistake(path, error["msg"])
        if kind == "missing":
            return _Mistake(path, f"is missing; it must be {allowed}")
        subject = "the key " if _KEY_MARK in location else ""
        problem = f"{subject}must be {allowed}, not {show(given)}{did_you_mean(given, self.words(schema))}"
        return _Mistake(path, problem, specific=bool(subject))

    def choices(self, schema: _Schema) -> list[_Schema]:
        """The kinds of value that a schema takes, without the defaults, validators and references around them."""
        if schema["type"] == "definition-ref":
            return self.choices(self.definitions[schema["schema_ref"]])
        if schema["type"] == "union":
            unlabelled = [choice[0] if isinstance(choice, tuple) else choice for choice in schema["choices"]]
            return [kind for choice in unlabelled for kind in self.choices(choice)]
        return self.choices(schema["schema"]) if "schema" in schema else [schema]

    def follow(self, schema: _Schema, location: _Path, path: _Path = ()) -> Iterator[tuple[_Path, _Schema]]:
        """The places that an error's location can mean, each as the user's keys and the schema there."""
        choices = self.choices(schema)
        if len(choices) > 1:
            location = location[1:]  # Pydantic's label for the choice is no key of the user's.
        if not location:
            yield path, schema
            return
        key, rest = location[0], location[1:]
        for choice in choices:
            if choice["type"] == "dict" and rest[:1] == (_KEY_MARK,):
                yield (*path, key), choice["keys_schema"]
            elif part := _part(choice, key):
                yield from self.follow(part, rest, (*path, key))

    def keys(self, schema: _Schema) -> list[str]:
        return [key for choice in self.choices(schema) for key in _fields(choice)]

    def words(self, schema: _Schema) -> list[str]:
        return [str(word) for choice in self.choices(schema) for word in choice.get("expected", ())]

    def allowed(self, schema: _Schema) -> str:
        """What a schema takes, to follow "must be". Empty for a kind of schema that is not known here."""
        phrases = [self.phrase(choice) for choice in self.choices(schema)]
        return ", or ".join(phrases) if all(phrases) else ""

    def phrase(self, schema: _Schema) -> str:
        match schema["type"]:
            case "bool":
                return "true or false"
            case "int":
                low = schema["gt"] + 1 if "gt" in schema else schema.get("ge")
                high = schema["lt"] - 1 if "lt" in schema else schema.get("le")
                if low is not None and high is not None:
                    return str(low) if low == high else f"a whole number from {low} to {high}"
                return f"a whole number of {span}" if (span := _span(low, high)) else "a whole number"
            case "float" if "gt" not in schema and "lt" not in schema:
                low, high = schema.get("ge"), schema.get("le")
                return "a number" if low is None or high is None else f"a number from {low:g} to {high:g}"
            case "str":
                span = _span(schema.get("min_length"), schema.get("max_length"))
                pattern = f" that matches {schema['pattern']}" if "pattern" in schema else ""
                return f"text of {span} characters{pattern}" if span else f"text{pattern}"
            case "literal":
                words = self.words(schema)
                return f"one of {', '.join(words)}" if len(words) > 1 else words[0]
            case "model-fields":
                return f"a map with keys from {', '.join(_fields(schema))}"
            case "dict":
                return "a map of `key: value`"
            case "list" | "tuple" | "set" | "frozenset":
                return self.list_phrase(schema)
        return ""

    def list_phrase(self, schema: _Schema) -> str:
        items = _items(schema)
        span = _span(schema.get("min_length"), schema.get("max_length"))
        if _has_fixed_length(schema):
            span = str(len(items))
        kinds = {self.allowed(item) for item in items}
        each = f", each {kinds.pop()}" if len(kinds) == 1 and all(kinds) else ""
        return f"a list of {span} items{each}" if span else f"a list{each}"


def _part(schema: _Schema, key: str | int) -> _Schema | None:
    """The schema of the value under one key or index."""
    if schema["type"] == "dict":
        return schema.get("values_schema")
    if isinstance(key, str):
        return _fields(schema).get(key)
    items = _items(schema)
    return items[min(key, len(items) - 1)] if items else None


def _fields(schema: _Schema) -> dict[str, _Schema]:
    fields = schema.get("fields", {})
    return {
        alias if isinstance(alias := field.get("validation_alias"), str) else name: field
        for name, field in fields.items()
    }


def _items(schema: _Schema) -> list[_Schema]:
    items = schema.get("items_schema", [])
    return items if isinstance(items, list) else [items]


def _has_fixed_length(schema: _Schema) -> bool:
    return schema["type"] == "tuple" and "variadic_item_index" not in schema


def _span(low: int | None, high: int | None) -> str:
    if high is None:
        return "" if low is None else f"at least {low}"
    if low is None:
        return f"at most {high}"
    return str(low) if low == high else f"{low} to {high}"
