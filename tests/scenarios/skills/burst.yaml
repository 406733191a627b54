title: Burst deals INT on the six adjacent tiles, and pushes nobody
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: warrior, at: [-2, -2]}
  - {class: warrior, at: [-3, -3]}
  - {class: warrior, at: [-4, -1]}
  - {class: warrior, at: [-1, -2]}
sword: [9, -9]
play: [burst]
expect:
  heroes:
    0: {hp: 20, cooldowns: {burst: 2}}
    1: {at: [-2, -2], hp: 27}
    2: {hp: 27}
    3: {hp: 27}
    4: {hp: 30}
