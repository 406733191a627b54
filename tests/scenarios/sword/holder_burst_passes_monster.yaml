title: The holder's Burst passes a monster by
heroes:
  - {class: mage, at: [5, 3], corruption: 1, corruption_on: int}
  - {class: warrior, at: [4, 3]}
  - {class: rogue}
sword: p0
play: [burst]
expect:
  monsters: {lich: {hp: 30}}
  heroes: {1: {hp: 27}}
