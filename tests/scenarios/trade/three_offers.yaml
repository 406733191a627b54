title: A hero makes at most three offers a turn, accepted or not, to all partners together
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 3}}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-4, -2]}
sword: [9, -9]
play: [trade p1, decline, trade p2, accept, trade p1, decline]
expect:
  forbids: [trade p1, trade p2]
