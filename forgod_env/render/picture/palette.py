"""The picture's colours."""

PAPER = "#f7f4ed"
CARD = "#ffffff"
INK = "#23211d"
FAINT = "#625d53"
RULE = "#d9d3c5"
SEAM = "#bdb8a4"
GOLD = "#e9b528"
BLOOD = "#a8232b"
HEALTH = "#3f8f5b"

#: By seat. Each is dark enough for a white digit.
SEATS = ("#0b62a8", "#b8480b", "#087555", "#8e3d8f", "#7a5b00", "#3c4858")

#: A terrain's ground, and the colour of its mark.
TERRAINS = {
    "plain": ("#e7e8c9", INK),
    "swamp": ("#b9c79e", "#5a6e3e"),
    "hill": ("#e3cd9e", "#96763a"),
    "fire": ("#f6bb97", "#cc4a17"),
    "mountain": ("#aaa6a0", "#6a665f"),
    "lake": ("#a9cde4", "#4d87ad"),
    "village": ("#fbf3dc", "#8a7550"),
    "temple": ("#ffe68f", "#7d5f00"),
    "castle": ("#5b4470", "#f0e6fa"),
    "lair": ("#3a3230", CARD),
}
