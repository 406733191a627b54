title: Iron Stance lowers damage to 0 at the least
heroes:
  - {class: warrior, at: [-3, -2], dice: {str: [3, 2]}, hp: 20}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance, end, attack p0]
expect:
  heroes: {0: {hp: 20}}
