title: The holder's Shuriken flies past a monster
heroes:
  - {class: rogue, at: [7, 2], dice: {int: [2, 1]}, corruption: 1, corruption_on: int}
  - {class: mage, at: [5, 4]}
  - {class: rogue}
sword: p0
play: [shuriken SW]
expect:
  monsters: {lich: {hp: 30}}
  heroes: {1: {hp: 16}}
