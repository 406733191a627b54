"""The kit's files."""

import os
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from forgod_core.errors import BadInputError
from forgod_core.files import write_atomically, writing
from forgod_core.printable import printable
from forgod_env.render.kit import board, cards, changes, classes, monsters, pieces, rules
from forgod_env.render.kit.markup import Content, joined, tag
from forgod_env.ruleset import Ruleset

#: Each is given the ruleset and its name.
_PAGES = {
    "rules": rules.rules,
    "changes": changes.changes,
    "cards": cards.fronts,
    "backs": cards.backs,
    "classes": classes.classes,
    "monsters": monsters.monsters,
    "board": board.board,
    "pieces": pieces.pieces,
}
_NAME_LENGTH = 24


def kit_pages(ruleset: Ruleset, name: str) -> dict[str, str]:
    """Each page by the name of its file. A page needs no other file, no script and no network."""
    name = f"{printable(name)[:_NAME_LENGTH]} ({_digest(ruleset)})"
    return {f"{stem}.html": _page(f"{name}: {stem}", body(ruleset, name)) for stem, body in _PAGES.items()}


def write_kit(ruleset: Ruleset, name: str, folder: Path) -> list[Path]:
    """Write the pages, over an earlier kit's if nobody has edited them. With anything else in the way, write none."""
    pages = {folder / file: page.encode() for file, page in kit_pages(ruleset, name).items()}
    if taken := [path.name for path in pages if os.path.lexists(path) and not _is_untouched(path)]:
        raise BadInputError(f"{folder}: the kit would overwrite your {', '.join(taken)}; choose another folder")
    for path, page in pages.items():
        write_atomically(path, page + _checksum(page))
    return list(pages)


def _digest(ruleset: Ruleset) -> str:
    """It tells the printed pages of two drafts of one file apart."""
    return sha256(ruleset.model_dump_json(exclude={"intent"}).encode()).hexdigest()[:4]


def _checksum(page: bytes) -> bytes:
    return f"<!-- forgod kit {sha256(page).hexdigest()} -->\n".encode()


def _is_untouched(path: Path) -> bool:
    with writing(path):
        if path.is_symlink() or not path.is_file():
            return False
        content, length = path.read_bytes(), len(_checksum(b""))
    return content[-length:] == _checksum(content[:-length])


def _page(title: str, body: Content) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
{tag("title", title)}
<link rel="icon" href="data:,">
<style>
{(files(__package__) / "kit.css").read_text("utf-8")}</style>
</head>
<body>{joined(body)}</body>
</html>
"""
