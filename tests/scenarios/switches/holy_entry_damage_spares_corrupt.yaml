title: The castle never hurts a corrupt hero
rules: {castle: {holy_entry_damage: 10}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW]
expect:
  heroes: {0: {hp: 30}}
