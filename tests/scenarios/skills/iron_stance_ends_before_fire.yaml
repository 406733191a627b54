title: Iron Stance ends before the fire burns at the start of the next turn
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [2, -7], dice: {str: [3, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance, end]
expect:
  turn: 0
  heroes: {0: {hp: 20}}
