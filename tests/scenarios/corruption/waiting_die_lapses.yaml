title: A waiting die lapses if its owner turns holy on revival
rules: {turn: {move_after_acting: true}, revival: {rounds: 1}}
movement: 4
heroes:
  - {class: rogue, at: [-3, -2], hp: 4}
  - {class: warrior, at: [-2, -2], hp: 2}
  - {class: mage, dice: {int: [2, 2]}}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [trap, step W, end, step W, meteor p0, decline, end, accept, end]
expect:
  round: 2
  to_act: 0
  heroes: {0: {corruption: 0, corruption_on: null}}
  allows: [end]
