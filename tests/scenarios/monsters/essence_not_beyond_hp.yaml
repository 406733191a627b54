title: Damage beyond a monster's HP gives no essence
heroes:
  - {class: warrior, at: [6, -2], dice: {str: [4, 3]}}
  - {class: rogue}
  - {class: rogue}
monsters: {harpy: {hp: 3}}
sword: [9, -9]
play: [attack harpy, pick circle]
expect:
  monsters: {harpy: {hp: 0}}
  heroes: {0: {essence: 3, corruption: 0}}
