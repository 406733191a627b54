title: A holy hero cannot take the sword
heroes:
  - {class: warrior, at: [0, -2], knows_sword: true}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
expect:
  forbids: [take_sword]
