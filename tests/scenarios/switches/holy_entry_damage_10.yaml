title: With holy_entry_damage, the castle hurts a holy hero on entry, and not for staying
rules: {castle: {holy_entry_damage: 10}}
order: [1, 2, 0]
turn: 0
movement: 4
heroes:
  - {class: warrior, at: [0, -7]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW, end]
expect:
  turn: 0
  heroes: {0: {at: [0, -8], hp: 20}}
