title: A trap deals its owner's DEX to another hero who enters, and stealths its owner
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2], dice: {dex: [2, 2]}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trap, step W, end, step W]
expect:
  heroes: {0: {cooldowns: {trap: 2}}, 1: {at: [-3, -2], hp: 26}}
  forbids: [attack p0]
