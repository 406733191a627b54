title: The holder's Sword Wave passes a monster by
heroes:
  - {class: warrior, at: [7, 2], dice: {int: [2, 1]}, corruption: 1, corruption_on: int}
  - {class: mage, at: [5, 4]}
  - {class: rogue}
sword: p0
play: [sword_wave SW]
expect:
  monsters: {lich: {hp: 30}}
  heroes: {1: {hp: 18}, 0: {essence: 0}}
