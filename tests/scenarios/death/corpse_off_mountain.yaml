title: A corpse from a mountain lies on the nearest walkable tile, occupied or not
heroes:
  - {class: warrior, at: [0, -4]}
  - {class: mage, at: [-1, -4], hp: 2, offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [throw p1, land 0 1, assign str]
expect:
  allows: [loot]
