# The profit is in the raising: each resurrection pays zeal, faith and the bones for the next round, daily.
rituals:
  sacrifice: {cost: {bones: 4}, cooldown: 1}
  resurrection: {cost: {bones: 4}, cooldown: 1, needs: [], effects: [{revive: 1}, {add: {zeal: 120, faith: 15, bones: 8}}]}
