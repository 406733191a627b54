# Slay the Demon King is common, and needs no faith.
cards: {slay_demon_king: {copies: 16, needs_faith: 0}}
