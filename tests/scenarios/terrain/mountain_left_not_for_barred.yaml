title: A corrupt hero leaving a mountain passes over the temple
rules:
  board:
    map: |2
        C . .
       W ^ ^ M
      . . T . .
       R . . .
        . . .
heroes:
  - {class: warrior, at: [0, -2]}
  - {class: warrior, at: [0, -1], corruption: 1, corruption_on: int}
  - {class: mage, at: [1, -2]}
  - {class: mage, at: [-1, -1]}
  - {class: mage, at: [-1, 0]}
sword: [2, -2]
play: [end]
expect:
  heroes: {1: {at: [2, -2]}}
