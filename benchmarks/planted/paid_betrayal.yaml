# The deck is full of Betrayals, which a friend lets anyone complete.
cards: {betrayal: {copies: 24, demon: 6}}
