"""HTML in which text stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup, which `tag` does not escape."""


Content = str | int | Iterable["Content"]


def tag(name: str, *content: Content, **attributes: str | float) -> Html:
    """An element. `name` may end in classes, as in `div.card.angel`, and `_` in an attribute's name stands for `-`."""
    element, *classes = name.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    written = "".join(f' {key.replace("_", "-")}="{escape(_value(value))}"' for key, value in attributes.items())
    return Html(f"<{element}{written}>{joined(content)}</{element}>")


def joined(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return Html(escape(str(content), quote=False))
    return Html("".join(map(joined, content)))


def table(name: str, headings: Iterable[str], rows: Iterable[Iterable[Content]]) -> Html:
    head = tag("thead", tag("tr", (tag("th", heading) for heading in headings)))
    return tag(f"table.{name}", head, tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows)))


def header(heading: str, name: str) -> Html:
    """The top of a sheet, with the ruleset's name so that two kits do not get mixed."""
    return tag("header", tag("h1", heading), tag("span.name", name))


def _value(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2):g}"
