title: A basic attack reaches only adjacent targets
heroes:
  - {class: warrior, at: [4, 3]}
  - {class: mage, at: [2, 3]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [attack p1, attack lich]
