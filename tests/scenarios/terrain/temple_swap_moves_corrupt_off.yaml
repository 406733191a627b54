title: A holy hero may swap a corrupt one off the temple
heroes:
  - {class: warrior, at: [0, 0]}
  - {class: mage, at: [1, 0], hp: 2}
  - {class: mage, at: [0, -1]}
sword: [9, -9]
rolls: [1, 1]
play: [attack p1, assign str, end, step SE]
expect:
  heroes: {0: {at: [0, -1]}, 2: {at: [0, 0]}}
