# Zeal comes from fights, which only a first floor has, and the first boss needs upgrades.
clock: {going_home: 1}
deeds: {sermon: {effects: [{add: {faith: 12}}]}}
bosses: {gaoler: {hp: 300, blows: [7, 8, 9]}}
rooms:
  ambush: {weight: 1, effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  kennel: {weight: 1, effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  picket: {weight: 1, effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  procession: {weight: 1, effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  den: {weight: 1, effects: [{add: {zeal: 25, gold: 6, wood: 6, stone: 3}}]}
  waste: {kind: resource, weight: 200}
