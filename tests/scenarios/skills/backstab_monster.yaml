title: Backstab crosses a living monster's lair
heroes:
  - {class: rogue, at: [7, 2], dice: {dex: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [backstab SW]
expect:
  monsters: {lich: {hp: 26}}
  heroes: {0: {at: [5, 4], essence: 4}}
