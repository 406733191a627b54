# One follower can be sacrificed and brought back again and again, at a profit.
rituals:
  sacrifice: {cost: {bones: 1}, cooldown: 0, effects: [{add: {zeal: 25}, per: loyalty}, {kill: 1}]}
  resurrection: {cost: {bones: 1}, cooldown: 0, needs: [], effects: [{revive: 1}, {add: {faith: 6}}]}
