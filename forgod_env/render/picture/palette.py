"""The picture's colours, which are the viewer's. What can be walked on is light, and what cannot is dark."""

NIGHT = "#14181f"
PANEL = "#1e242e"
RAISED = "#2b333f"
LINE = "#39434f"
INK = "#eee9dd"
SOFT = "#a7b0bb"
WHITE = "#ffffff"
GOLD = "#f2c65c"
DEMON = "#ff8a7a"
HORNS = "#d92b25"
MONSTER = "#7d1f2b"

SEATS = ("#6cc4f5", "#f5ab2e", "#3fd0a4", "#ec9bc8", "#f3ea5c", "#b4a6ff")

#: A terrain's ground, and the colour of its mark.
TERRAINS = {
    "plain": ("#d9d3ae", NIGHT),
    "hill": ("#c4a873", "#73562a"),
    "swamp": ("#93a67c", "#3d5330"),
    "fire": ("#f0a265", "#b5321b"),
    "village": ("#efe6d2", "#94704f"),
    "temple": ("#ffe08a", "#7d5a0c"),
    "castle": ("#b69ad0", "#35184d"),
    "mountain": ("#565b66", "#868c98"),
    "lake": ("#35607f", "#74a5c6"),
    "lair": ("#3b2a33", NIGHT),
}
