title: With swap_on_landmarks, a step onto the occupied temple swaps the heroes
rules: {board: {swap_on_landmarks: true}}
movement: 3
heroes:
  - {class: warrior, at: [0, -1]}
  - {class: mage, at: [0, 0]}
  - {class: rogue}
sword: [9, -9]
play: [step SE]
expect:
  heroes: {0: {at: [0, 0]}, 1: {at: [0, -1]}}
