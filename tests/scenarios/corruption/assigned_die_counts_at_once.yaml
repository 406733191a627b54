title: An assigned die counts at once
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: mage, at: [-4, -2]}
sword: [9, -9]
play: [attack p1, assign str, sword_wave W]
expect:
  heroes: {2: {hp: 17}}
