title: A corpse cannot be looted from the next tile
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2, offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  forbids: [loot]
