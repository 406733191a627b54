"""The picture's symbols as SVG, which prints sharply at any size."""

from forgod_env.render.kit.markup import Html, tag
from forgod_env.render.picture.canvas import Label, Outline, Point, Symbol


def drawn(symbol: Symbol, at: Point = (0, 0)) -> Html:
    """The symbol, with a radius of 1."""
    return tag("g", map(_part, symbol), transform=f"translate({at[0]:.3f} {at[1]:.3f})")


def icon(symbol: Symbol) -> Html:
    return tag("svg.icon", drawn(symbol), viewBox="-1.3 -1.3 2.6 2.6")


def _part(part: Outline | Label) -> Html:
    if isinstance(part, Label):
        # Browsers space tiny letters unevenly, so the text is set large and then shrunk.
        place = f"translate({part.at[0]:.3f} {part.at[1]:.3f}) scale({part.size / 100:g})"
        return tag("text", part.text, fill=part.colour, font_size=100, transform=place)
    return tag(
        "polygon" if part.fill else "polyline",
        points=" ".join(f"{x:.3f},{y:.3f}" for x, y in part.points),
        fill=part.fill or "none",
        stroke=part.edge or "none",
        stroke_width=part.width,
    )
