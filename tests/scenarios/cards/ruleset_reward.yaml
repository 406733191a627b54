title: Every part of a reward is a ruleset value
rules: {cards: {growth: {faith: 4, demon: 1, die_gain: 2, draw: 2}}}
heroes:
  - {class: warrior, dice: {str: [2, 1]}, cards: [growth]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
deck: [betrayal, temptation]
play: [card growth, assign str]
expect:
  heroes: {0: {faith: 4, demon: 1, corruption: 2, cards: [betrayal, temptation]}}
