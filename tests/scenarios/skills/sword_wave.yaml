title: Sword Wave deals STR on the three tiles ahead, and no farther
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2], int: [2, 1]}}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-1, -2]}
  - {class: mage, at: [0, -2]}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [-4, -2]}
sword: [9, -9]
play: [sword_wave E]
expect:
  heroes: {0: {cooldowns: {sword_wave: 3}}, 1: {hp: 15}, 2: {hp: 15}, 3: {hp: 15}, 4: {hp: 20}, 5: {hp: 20}}
