title: In the truce, a Shuriken passes a hero, who stays stealthed, and strikes the monster behind
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: rogue, at: [4, 3], dice: {int: [2, 1]}}
  - {class: rogue, at: [5, 3], stealthed: true}
  - {class: rogue}
sword: [9, -9]
play: [shuriken E]
expect:
  monsters: {lich: {hp: 26}}
  heroes: {1: {hp: 20, stealthed: true}}
