title: A corpse with no offerings cannot be looted
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str, step E]
expect:
  heroes: {0: {at: [-2, -2]}}
  forbids: [loot]
