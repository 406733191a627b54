"""A ruleset as pages to print, for a playtest at a table."""

from forgod_env.render.kit.writing import kit_pages, write_kit

__all__ = ["kit_pages", "write_kit"]
