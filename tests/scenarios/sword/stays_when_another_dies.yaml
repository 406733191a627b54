title: Another hero's death leaves the sword with its holder
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: mage, at: [0, -2], hp: 2}
  - {class: rogue}
sword: p0
play: [attack p1, assign str, step SE]
expect:
  ending: demon
