title: A hero on a corpse's tile may take all its offerings, without ending movement
movement: 3
heroes:
  - {class: warrior, at: [2, -6], hp: 10, offerings: {circle: 1, triangle: 2, square: 3}}
  - {class: warrior, at: [2, -5], offerings: {circle: 1}, corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [9, -9]
rolls: [6, 6]
play: [step NW, step NW, step NW, loot]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 0, square: 0}}
    1: {at: [2, -7], offerings: {circle: 2, triangle: 2, square: 3}}
  allows: [step W]
  forbids: [loot]
