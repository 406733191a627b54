title: A skill ends movement
movement: 9
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [power_strike]
expect:
  movement: 9
  forbids: [step W]
