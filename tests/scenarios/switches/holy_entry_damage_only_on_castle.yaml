title: The castle's damage is dealt on no other tile, and Iron Stance lowers it
rules: {turn: {move_after_acting: true}, castle: {holy_entry_damage: 10}}
movement: 6
heroes:
  - {class: warrior, at: [0, -6]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [iron_stance, step NW, step NW]
expect:
  heroes: {0: {hp: 22}}
