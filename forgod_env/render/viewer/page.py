"""Puts the viewer's scripts, its styles and its games into a page."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import NamedTuple

from forgod_core.shell import shell_command
from forgod_env.render.viewer.timeline import Timeline
from forgod_env.replay import Replay

_ASSETS = files(__package__) / "assets"


class Scripts(NamedTuple):
    html: str
    #: The Content-Security-Policy under which the scripts run, and nothing is fetched.
    policy: str


@cache
def scripts(entry: str) -> Scripts:
    """All the assets, and a script that runs the module `entry`.

    Each module is a `data:` address in an import map, so that they stay separate modules with no build step.
    """
    sources = {asset.name: asset.read_text("utf-8") for asset in sorted(_ASSETS.iterdir(), key=str)}
    modules = {name: text for name, text in sources.items() if name.endswith(".js")}
    modules |= {name: f"export default {json.dumps(text)};" for name, text in sources.items() if name not in modules}
    imports = {
        f"forgod/{name}": f"data:text/javascript;base64,{_base64(text.encode())}" for name, text in modules.items()
    }
    inline = {"importmap": json.dumps({"imports": imports}), "module": f'import "forgod/{entry}";'}
    hashes = " ".join(f"'sha256-{_base64(sha256(text.encode()).digest())}'" for text in inline.values())
    return Scripts(
        "\n".join(f'<script type="{kind}">{text}</script>' for kind, text in inline.items()),
        f"default-src 'none'; base-uri 'none'; style-src 'unsafe-inline'; img-src data:; script-src data: {hashes}",
    )


def packed(replay: Replay, path: str | None = None) -> str:
    """A replay's data for an attribute: JSON, gzipped, in base 64. With its `path`, the page says how to play on."""
    command = path and shell_command(["forgod", "play", "--from", path])
    data: Mapping[str, object] = Timeline.of(replay).data() | {"command": command}
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return _base64(gzip.compress(text.encode(), compresslevel=5, mtime=0))


def page(title: str, entry: str, body: str = "", *, served: bool = False) -> str:
    """A page that runs `entry`. One that is `served` may ask its own server."""
    html, policy = scripts(entry)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}{"; connect-src 'self'" if served else ""}">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
{html}
</head>
<body style="margin: 0">
<noscript>This page needs JavaScript.</noscript>
{body}
</body>
</html>
"""


def replay_page(replay: Replay, path: str | None = None) -> str:
    body = f'<main data-replay="{packed(replay, path)}"></main>'
    return page(replay.title or "A game of For God", "watch.js", body)


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
