title: Clone is illegal where the clone already stands, enhanced or not
rules: {skills: {clone: {cooldown: 0}}}
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [3, 3]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [clone, enhance]
expect:
  forbids: [clone]
