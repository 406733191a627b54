"""For the tests of reports."""

import base64
import gzip
import re
from html import unescape
from urllib.parse import unquote

from forgod_eval.audit.document import Reading

HOSTILE = '"></script><b>'


def reading(effect, verdict, **changes):
    plain = {
        "label": "a mage's wins",
        "unit": "fair shares",
        "above": 1.25,
        "below": 0.8,
        "decides": True,
        "games": 4000,
    }
    return Reading(effect=effect, interval=(effect - 0.05, effect + 0.05), verdict=verdict, **plain | changes)


def text(html):
    return " ".join(unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "", html, flags=re.S)).split())


def first_screen(html):
    return text(re.search(r"<header>.*?</header>", html, re.S)[0])


def section(html, name):
    return re.search(rf'<section id="{name}">.*?</section>', html, re.S)[0]


def outer_links(html):
    """It checks too that the page runs and loads nothing, and that each inner link leads to one place."""
    assert not re.search(r"<script|src=|@import|url\((?!#)", html)
    links, ids = re.findall(r'href="([^"]*)"', html), re.findall(r' id="([^"]*)"', html)
    assert all(ids.count(unquote(link[1:])) == 1 for link in links if link.startswith("#"))
    return [link for link in links if not link.startswith("#")]


def packed_replays(page):
    """The data of each replay that a report's viewer holds, as JSON."""
    return [gzip.decompress(base64.b64decode(data)) for data in re.findall(rb'data-replay="([\w+/=]+)"', page)]


def files_that_name(place, folder):
    """Those in the folder that hold the name of that other one, in a packed replay too."""
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return [path for path, data in files.items() if place.name.encode() in b"".join([data, *packed_replays(data)])]
