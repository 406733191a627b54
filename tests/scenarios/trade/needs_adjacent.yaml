title: Only an adjacent hero can be offered a trade
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [trade p1]
