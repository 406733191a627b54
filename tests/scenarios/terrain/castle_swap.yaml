title: A step onto the occupied castle swaps the two heroes
movement: 4
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: mage, at: [0, -8]}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  movement: 1
  heroes: {0: {at: [0, -8]}, 1: {at: [0, -7]}}
