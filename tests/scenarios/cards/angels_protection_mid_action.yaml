title: A killer corrupted by one hit of an action meets Angel's Protection on the next
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-1, -2], hp: 2, cards: [angels_protection]}
  - {class: mage, at: [-2, -2], hp: 2}
sword: [9, -9]
play: [sword_wave E]
expect:
  heroes: {1: {hp: 20, faith: 2}, 2: {hp: 0, at: null}, 0: {corruption: 1}}
