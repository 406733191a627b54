title: Setting off a trap hurts a stealthed hero and ends its stealth
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue, at: [-2, -2]}
  - {class: warrior, at: [-3, -1]}
sword: [9, -9]
play: [trap, step W, end, stealth, step W, end]
expect:
  heroes: {1: {hp: 18}}
  allows: [attack p1]
  forbids: [attack p0]
