title: Iron Stance takes STR off every damage
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [2, 1]}}
  - {class: mage, at: [-2, -2], dice: {str: [3, 2], int: [2, 2]}}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance, end, attack p0, arrow p0]
expect:
  heroes: {0: {hp: 27, cooldowns: {iron_stance: 3}}}
