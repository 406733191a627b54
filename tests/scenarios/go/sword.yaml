title: Go takes a hero who knows the sword's place onto its tile
movement: 14
heroes:
  - {class: warrior, at: [-3, -2], corruption: 1, corruption_on: int, knows_sword: true}
  - {class: rogue}
  - {class: rogue}
sword: [0, -2]
play: [go sword]
expect:
  movement: 5
  heroes: {0: {at: [0, -2]}}
  allows: [take_sword]
  forbids: [go sword]
