title: A dead mage's clone is gone
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [2, -6], hp: 10}
  - {class: warrior, at: [2, -5]}
  - {class: rogue}
sword: [9, -9]
play: [clone, step NW]
expect:
  heroes: {0: {hp: 0, at: null}}
  forbids: [attack clone p0]
