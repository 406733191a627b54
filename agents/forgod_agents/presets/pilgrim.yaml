# Monsters and angel cards, for the angel ending.
demon: 0
