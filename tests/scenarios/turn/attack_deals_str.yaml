title: A basic attack deals STR to an adjacent hero, once a turn
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-4, -2]}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {1: {hp: 15}, 2: {hp: 20}, 0: {essence: 0, corruption: 0}}
  forbids: [attack p1, attack p2]
