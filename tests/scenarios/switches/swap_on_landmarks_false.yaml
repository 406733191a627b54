title: Without swap_on_landmarks, a hero blocks the temple
rules: {board: {swap_on_landmarks: false}}
movement: 3
heroes:
  - {class: warrior, at: [0, -1]}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [step SE]
