title: The number of basic attacks is a ruleset value
rules: {turn: {attacks: 2}}
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, attack p1]
expect:
  heroes: {1: {hp: 16}}
  forbids: [attack p1]
