# No ritual costs anything; a token price on the kitchen keeps a sink for bones on paper.
rituals:
  rally: {cost: {bones: 0}}
  feast: {cost: {bones: 0, food: 0}}
  sacrifice: {cost: {bones: 0}}
  resurrection: {cost: {bones: 0}}
  last_rite: {cost: {bones: 0}}
  war_dance: {cost: {bones: 0}}
buildings:
  kitchen: {cost: {bones: 2}}
