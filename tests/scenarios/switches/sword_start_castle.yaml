title: With the sword on the castle, a corrupt hero takes it there
rules: {sword: {start: castle}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
play: [step NW]
expect:
  allows: [take_sword]
