title: In the truce, Sword Wave hits the monster and passes heroes and clones, for no deed
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: warrior, at: [4, 3], dice: {int: [2, 1]}, cards: [first_strike]}
  - {class: mage, at: [5, 3], clone: [5, 3]}
  - {class: rogue}
sword: [9, -9]
play: [sword_wave E]
expect:
  monsters: {lich: {hp: 28}}
  heroes: {1: {hp: 20, clone: [5, 3]}}
  forbids: [card first_strike]
