title: Damage to a monster gives as much essence
heroes:
  - {class: warrior, at: [5, 3], dice: {str: [4, 3]}, essence: 1}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [attack lich]
expect:
  monsters: {lich: {hp: 23}}
  heroes: {0: {essence: 8}}
