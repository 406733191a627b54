title: The castle's damage can kill
rules: {castle: {holy_entry_damage: 10}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7], hp: 10}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  turn: 1
  heroes: {0: {hp: 0, at: null}}
