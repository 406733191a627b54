title: A corpse from the temple lies on the nearest other walkable tile
heroes:
  - {class: warrior, at: [0, -1]}
  - {class: mage, at: [0, 0], hp: 2, offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  allows: [loot]
