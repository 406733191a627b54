title: Fire's cost and damage, and the castle's cost, are ruleset values
rules: {terrain: {fire: {cost: 4, damage: 7}, castle: {cost: 1}}}
movement: 12
heroes:
  - {class: warrior, at: [2, -6]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step NW, step W, step W, step NW]
expect:
  movement: 1
  heroes: {0: {at: [0, -8], hp: 23}}
