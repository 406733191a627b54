title: A monster attacks nobody off its numbered tiles, not even on an adjacent lake
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [-5, 3]}
  - {class: mage}
  - {class: warrior, at: [-8, 3]}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 30}, 2: {at: [-8, 3], hp: 30}}
