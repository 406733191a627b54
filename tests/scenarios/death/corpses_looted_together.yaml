title: One loot empties every corpse on the tile
movement: 3
heroes:
  - {class: warrior, at: [2, -6], hp: 10, offerings: {circle: 1}}
  - {class: warrior, at: [1, -7], hp: 10, offerings: {triangle: 2}}
  - {class: warrior, at: [3, -7], corruption: 1, corruption_on: int}
sword: [9, -9]
play: [step NW, step E, step W, loot]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 0, square: 0}}
    1: {offerings: {circle: 0, triangle: 0, square: 0}}
    2: {offerings: {circle: 1, triangle: 2, square: 0}}
