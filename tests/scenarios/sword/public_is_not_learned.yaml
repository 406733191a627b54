title: A sword that starts on the castle is public, so there is nothing to learn
rules: {sword: {start: castle}}
movement: 3
heroes:
  - {class: warrior, at: [0, -7], corruption: 1, corruption_on: int}
  - {class: rogue}
  - {class: rogue}
sword: [0, -8]
play: [go sword]
expect:
  heroes: {0: {at: [0, -8], knows_sword: false}}
  allows: [take_sword]
