"""What a ruleset's entries give, take and need, as its file says."""

from collections import defaultdict
from collections.abc import Iterator

from forgod_cult.ruleset import Ruleset
from forgod_cult.ruleset.catalogue import LASTING, Item


def _changes(item: Item, resource: str) -> Iterator[int]:
    for effect in getattr(item.entry, "effects", ()):
        if resource == "followers":
            yield from (effect.recruit or 0, effect.revive or 0, -(effect.kill or 0))
        else:
            yield (effect.add or {}).get(resource, 0)
    yield getattr(item.entry, "loot", {}).get(resource, 0)
    yield -getattr(item.entry, "cost", {}).get(resource, 0)


def sources(ruleset: Ruleset, resource: str) -> list[Item]:
    return [item for item in ruleset.catalogue.values() if max(_changes(item, resource)) > 0]


def lacks(ruleset: Ruleset, resource: str) -> list[str]:
    """Which of a source and a sink the resource has none of. Cooking turns food into meals, which are eaten."""
    has_source = resource == "meals" or sources(ruleset, resource)
    is_cooked = resource in ("food", "meals") or ruleset.file.cooking.cost.get(resource)
    has_sink = is_cooked or any(min(_changes(item, resource)) < 0 for item in ruleset.catalogue.values())
    return [word for word, has in (("source", has_source), ("sink", has_sink)) if not has]


def having(ruleset: Ruleset, verb: str) -> list[Item]:
    """The deeds and rituals with that verb among their effects."""
    done = ruleset.catalogue.of("deeds", "rituals")
    return [item for item in done if any(getattr(effect, verb) for effect in item.entry.effects)]


def tagged(ruleset: Ruleset, tag: str) -> list[Item]:
    return [item for item in ruleset.catalogue.values() if tag in item.entry.tags]


def with_needs(ruleset: Ruleset, *items: Item) -> list[Item]:
    """The entries, and all that must be had before them."""
    lasting, found = {item.name: item for item in ruleset.catalogue.of(*LASTING)}, list(items)
    for item in found:
        found += [lasting[name] for name in getattr(item.entry, "needs", ()) if lasting[name] not in found]
    return found


def pairs(ruleset: Ruleset) -> dict[str, list[Item]]:
    sides = defaultdict(list)
    for item in ruleset.catalogue.of("doctrines"):
        sides[item.entry.pair].append(item)
    return dict(sides)
