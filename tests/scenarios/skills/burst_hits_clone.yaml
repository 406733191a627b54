title: A Burst hits a hero and the clone on its tile
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: mage, at: [-2, -2], dice: {int: [2, 1]}}
  - {class: rogue}
sword: [9, -9]
play: [clone, end, burst]
expect:
  heroes: {0: {hp: 17}}
  allows: [attack p0]
  forbids: [attack clone p0]
