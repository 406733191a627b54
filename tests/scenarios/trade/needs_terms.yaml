title: Heroes with no offerings cannot trade
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [trade p1]
