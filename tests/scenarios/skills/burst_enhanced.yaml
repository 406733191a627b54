title: An enhanced Burst pushes each hero hit straight away, and uses up Enhance
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [4, 3]}}
  - {class: warrior, at: [-2, -2]}
  - {class: warrior, at: [-3, -1]}
sword: [9, -9]
play: [enhance, burst]
expect:
  heroes: {1: {at: [-1, -2], hp: 23}, 2: {at: [-3, 0], hp: 23}}
  allows: [enhance]
