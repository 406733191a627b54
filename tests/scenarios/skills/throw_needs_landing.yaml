title: Throw is illegal when there is nowhere to land
rules: {skills: {throw: {range: 1}}}
heroes:
  - {class: warrior, at: [0, -8]}
  - {class: mage, at: [0, -7]}
  - {class: mage, at: [1, -8]}
  - {class: mage, at: [-1, -7]}
sword: [9, -9]
expect:
  forbids: [throw p1]
