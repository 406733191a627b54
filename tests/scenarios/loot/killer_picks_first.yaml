title: The killer picks first, among the shapes that the monster has
heroes:
  - {class: warrior, at: [7, -2]}
  - {class: mage, at: [7, -4]}
  - {class: rogue}
monsters: {harpy: {hp: 2}}
sword: [9, -9]
play: [attack harpy]
expect:
  to_act: 0
  allows: [pick circle, pick triangle]
  forbids: [pick square, end]
