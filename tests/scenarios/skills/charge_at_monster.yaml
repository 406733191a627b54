title: Charge may aim at a living monster, onto a swamp, with no movement left
heroes:
  - {class: warrior, at: [-5, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [charge W]
expect:
  heroes: {0: {at: [-6, 3]}}
