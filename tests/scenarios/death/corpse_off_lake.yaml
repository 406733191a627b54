title: A corpse from a lake lies on the nearest walkable tile
heroes:
  - {class: warrior, at: [4, -2]}
  - {class: mage, at: [5, -2], hp: 2, offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  allows: [loot]
