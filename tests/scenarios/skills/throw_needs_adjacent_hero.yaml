title: Throw needs an adjacent hero
heroes:
  - {class: warrior, at: [5, 3]}
  - {class: mage, at: [3, 3]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [throw p1]
