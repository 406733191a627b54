title: A mage who swaps with its clone enters the tile, and Enhance is used up
rules: {turn: {move_after_acting: true}, skills: {clone: {cooldown: 0}}}
movement: 3
heroes:
  - {class: mage, at: [2, -7], dice: {int: [4, 4]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [clone, step SE, enhance, clone]
expect:
  heroes: {0: {at: [2, -7], hp: 20}}
  allows: [enhance]
