title: An enhanced Burst does not push a hero it killed
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 2]}}
  - {class: warrior, at: [-2, -2], hp: 5, offerings: {circle: 1}}
  - {class: rogue}
sword: [9, -9]
play: [enhance, burst, assign str, step E]
expect:
  heroes: {1: {hp: 0, at: null}}
  allows: [loot]
