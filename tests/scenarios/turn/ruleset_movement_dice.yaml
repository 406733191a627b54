title: The number of movement dice is a ruleset value
rules: {turn: {movement_dice: 3}}
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 2, 4, 6]
play: [end]
expect:
  movement: 9
