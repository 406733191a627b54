title: Go takes another step that shortens the way when the first is blocked
movement: 3
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [go temple]
expect:
  heroes: {0: {at: [-3, -1]}}
