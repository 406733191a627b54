# No ritual costs bones.
rituals:
  rally: {cost: {bones: 0}}
  feast: {cost: {bones: 0}}
  sacrifice: {cost: {bones: 0}}
  resurrection: {cost: {bones: 0}}
  last_rite: {cost: {bones: 0}}
  war_dance: {cost: {bones: 0}}
