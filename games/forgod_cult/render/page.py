"""A story as one HTML page, which has no script and needs no other file."""

import html
from importlib.resources import files

from forgod_core.printable import printable
from forgod_cult.render.narration import Line
from forgod_cult.render.story import KEY_MOMENTS, Day, Story

_POLICY = "default-src 'none'; base-uri 'none'; style-src 'unsafe-inline'; img-src data:"
_MARKS = {"boss": "★", "fall": "▼", "loss": "†"}


def story_page(story: Story) -> str:
    title, (outcome, *summary) = _text(story.title or "The story of a cult"), story.ending
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{(files(__package__) / "page.css").read_text("utf-8")}</style>
</head>
<body>
<h1>{title}</h1>
<p><strong>{_text(outcome)}</strong> {_text(" ".join(summary))}</p>
<p>{_text(story.opening)}</p>
<nav aria-label="Days">{"".join(map(_column, story.days))}</nav>
<p class="legend">Each bar is a day's faith, and leads to that day. ★&nbsp;a boss slain, ▼&nbsp;the leader's fall,
†&nbsp;a follower lost.<br><span class="home">At home</span> &emsp; <span class="away">On a crusade</span></p>
<main>
{"".join(map(_chapter, story.days))}
</main>
<p><strong>{_text(outcome)}</strong></p>
</body>
</html>
"""


def _text(text: str) -> str:
    return html.escape(printable(text))


def _column(day: Day) -> str:
    kinds = {line.kind for line in day.lines}
    marks = "<br>".join(mark for kind, mark in _MARKS.items() if kind in kinds)
    label = day.day if day.day == 1 or day.day % 10 == 0 else ""
    bar = f'<i style="height: {day.stock["faith"] * 0.6:.0f}px"></i>'
    return f'<a href="#day-{day.day}" title="Day {day.day}: {day.figures}">{marks}{bar}<small>{label}</small></a>'


def _chapter(day: Day) -> str:
    heading = f"<h2>Day {day.day} <small>{day.figures}</small></h2>"
    return f'<section id="day-{day.day}">{heading}\n<ol>{"".join(map(_item, day.lines))}</ol></section>\n'


def _item(line: Line) -> str:
    text = f"<strong>{_MARKS[line.kind]} {_text(line.text)}</strong>" if line.kind in KEY_MOMENTS else _text(line.text)
    return f'<li class="{"away" if line.on_crusade else "home"} {line.kind}">{text}</li>\n'
