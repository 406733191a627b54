title: No rogue's skill can be used while it cools down
heroes:
  - class: rogue
    at: [-3, -2]
    dice: {int: [6, 6]}
    cooldowns: {poison: 1, trap: 1, backstab: 1, stealth: 1, shuriken: 1}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [poison, trap, backstab E, stealth, shuriken E]
