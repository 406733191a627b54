title: The Golem's effect shields no other monster
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [5, 3], dice: {str: [3, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6]
play: [end, attack lich]
expect:
  monsters: {lich: {hp: 25}}
