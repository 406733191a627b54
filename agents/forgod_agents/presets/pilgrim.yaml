# Monsters and angel cards, for the angel ending. It stays holy.
demon_bias: -10
skills: {trap: 0}
