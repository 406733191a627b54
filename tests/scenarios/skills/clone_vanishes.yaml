title: A clone vanishes on a hit of its owner's INT, which gives no essence and is no kill
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: mage, at: [-2, -2], dice: {str: [3, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, end, attack clone p0]
expect:
  heroes: {0: {hp: 20}, 1: {essence: 0, corruption: 0}}
  allows: [arrow p0]
  forbids: [arrow clone p0]
