title: A training roll ends movement, and DEX gained adds none
movement: 9
heroes:
  - {class: warrior, at: [-3, -2], essence: 2}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [train dex]
expect:
  movement: 9
  forbids: [step E]
