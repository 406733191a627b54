title: A waiting choice is still asked after the trap owner's death and revival
rules: {turn: {move_after_acting: true}, revival: {rounds: 1}}
movement: 4
heroes:
  - {class: rogue, at: [-3, -2], hp: 4}
  - {class: warrior, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: mage, dice: {int: [2, 2]}}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [trap, step W, end, step W, meteor p0, assign str, end, decline, end]
expect:
  round: 2
  to_act: 0
  allows: [accept, decline]
  forbids: [end]
