# Zeal comes from chests, a defeat loses it all, and the first boss is too strong without upgrades.
defeat: {haul: 100, ticks: 36}
bosses: {gaoler: {hp: 260, blows: [6, 7, 8]}}
deeds: {sermon: {effects: [{add: {faith: 8}}]}}
clock: {going_home: 1}
rooms:
  ambush: {effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  kennel: {effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  picket: {effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  procession: {effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  den: {effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
