title: A skill with cooldown 3 is not ready two rounds later
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [iron_stance, end, end, end, end]
expect:
  round: 3
  turn: 0
  heroes: {0: {cooldowns: {iron_stance: 1}}}
  forbids: [iron_stance]
