title: The Harpy pushes a hero on an adjacent lake
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: mage}
  - {class: warrior, at: [6, -3]}
sword: [9, -9]
rolls: [1, 3, 3, 3, 3, 3]
play: [end]
expect:
  heroes: {2: {at: [5, -3]}}
