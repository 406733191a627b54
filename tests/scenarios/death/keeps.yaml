title: A dead hero keeps its dice, essence, scores, cards, corruption and knowledge
heroes:
  - {class: warrior, at: [2, -6], hp: 1, corruption: 1, corruption_on: int}
  - class: mage
    at: [2, -5]
    hp: 2
    dice: {str: [2, 1]}
    essence: 7
    faith: 2
    demon: 3
    corruption: 2
    corruption_on: str
    knows_sword: true
    cards: [prayer]
    offerings: {circle: 1}
    traded: [0]
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  heroes:
    1:
      hp: 0
      at: null
      dice: {str: [2, 1]}
      essence: 7
      faith: 2
      demon: 3
      corruption: 2
      corruption_on: str
      knows_sword: true
      cards: [prayer]
      offerings: {circle: 1, triangle: 0, square: 0}
      traded: [0]
