"""Pages with scripts, which need no other file and no network."""

import gzip
import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import NamedTuple


class Scripts(NamedTuple):
    html: str
    #: The Content-Security-Policy under which the scripts run, and nothing is fetched.
    policy: str


@cache
def bundle(package: str, entry: str, *more: tuple[str, str]) -> Scripts:
    """The folder `assets` of that package and of this one, and a script that runs the module `entry`.

    `more` are further pairs of a package and an entry.
    Each module is a `data:` address in an import map, so that they stay separate modules with no build step.
    """
    entries = dict([(package, entry), *more])
    assets = (asset for each in (__name__, *entries) for asset in sorted((files(each) / "assets").iterdir(), key=str))
    sources = {asset.name: asset.read_text("utf-8") for asset in assets}
    modules = {name: text for name, text in sources.items() if name.endswith(".js")}
    modules |= {name: f"export default {json.dumps(text)};" for name, text in sources.items() if name not in modules}
    imports = {
        f"forgod/{name}": f"data:text/javascript;base64,{_base64(text.encode())}" for name, text in modules.items()
    }
    running = "".join(f'import "forgod/{name}";' for name in entries.values())
    inline = {"importmap": json.dumps({"imports": imports}), "module": running}
    hashes = " ".join(f"'sha256-{_base64(sha256(text.encode()).digest())}'" for text in inline.values())
    return Scripts(
        "\n".join(f'<script type="{kind}">{text}</script>' for kind, text in inline.items()),
        f"default-src 'none'; base-uri 'none'; style-src 'unsafe-inline'; img-src data:; script-src data: {hashes}",
    )


def pack(data: object) -> str:
    """Data for an attribute, which `unpack.js` reads: JSON, gzipped, in base 64."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return _base64(gzip.compress(text.encode(), compresslevel=5, mtime=0))


def scripted_page(title: str, scripts: Scripts, body: str = "", *, served: bool = False) -> str:
    """A page that runs the scripts. One that is `served` may ask its own server."""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{scripts.policy}{"; connect-src 'self'" if served else ""}">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
{scripts.html}
</head>
<body style="margin: 0">
<noscript>This page needs JavaScript.</noscript>
{body}
</body>
</html>
"""


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
