# Anyone can end the game at the castle, for no points.
victory: {demon_king_needs_card: false}
cards: {slay_demon_king: {needs_faith: 0, faith: 0}}
