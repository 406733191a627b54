title: A die on STR counts for Iron Stance
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], corruption: 3, corruption_on: str}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 2, 3, 4]
play: [iron_stance, end]
expect:
  heroes: {0: {hp: 26}}
