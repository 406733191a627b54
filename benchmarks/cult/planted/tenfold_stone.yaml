# The rooms that yield stone yield ten times as much.
rooms:
  picket: {effects: [{add: {gold: 4, stone: 40}}, {draw: 1, chance: 30}]}
  grove: {effects: [{add: {wood: 15, stone: 80}}]}
  quarry: {effects: [{add: {wood: 6, stone: 140}}]}
