title: With holy_entry_damage at 0, the castle hurts nobody
rules: {castle: {holy_entry_damage: 0}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  heroes: {0: {hp: 30}}
