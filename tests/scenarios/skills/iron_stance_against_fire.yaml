title: Iron Stance lowers fire damage, by STR as it is then
heroes:
  - {class: warrior, at: [2, -6], dice: {int: [2, 1]}, essence: 3}
  - {class: mage, at: [2, -8]}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [iron_stance, train str, charge NW]
expect:
  heroes: {0: {at: [2, -7], hp: 23}}
