title: Fire burns a stealthed hero, who stays stealthed
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [2, -6]}
  - {class: warrior, at: [1, -7]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, step NW, end]
expect:
  heroes: {0: {hp: 10}}
  forbids: [attack p0]
