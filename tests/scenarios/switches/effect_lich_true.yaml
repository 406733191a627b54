title: With its effect, the Lich keeps Meteors off the monsters
rules: {monsters: {lich: {effect: true}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, at: [6, -8], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 5, 5, 5]
play: [end]
expect:
  allows: [meteor p1, arrow golem, burst]
  forbids: [meteor lich, meteor troll, meteor golem]
