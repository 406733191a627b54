title: No swap puts a corrupt hero onto the temple
rules:
  board:
    map: |2
        . . .
       W . . M
      . . T C .
       R . . .
        . . .
movement: 9
heroes:
  - {class: warrior, at: [0, 0]}
  - {class: mage, at: [1, 0], corruption: 1, corruption_on: int}
  - {class: rogue}
sword: [2, -2]
expect:
  allows: [step W]
  forbids: [step E]
