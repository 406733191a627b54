title: Magic Arrow deals INT to a hero within 2
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [arrow p1]
expect:
  heroes: {1: {hp: 25}, 0: {cooldowns: {arrow: 1}}}
  forbids: [arrow p1]
