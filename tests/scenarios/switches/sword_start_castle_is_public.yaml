title: With the sword on the castle, everyone knows its place
rules: {sword: {start: castle}}
movement: 6
heroes:
  - {class: warrior, at: [0, -6]}
  - {class: rogue}
  - {class: rogue}
play: [go sword]
expect:
  heroes: {0: {at: [0, -8]}}
  forbids: [take_sword]
