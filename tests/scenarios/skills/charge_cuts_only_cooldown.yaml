title: Charge cuts the only other running cooldown without asking
heroes:
  - {class: warrior, at: [-3, -2], cooldowns: {throw: 3}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  heroes: {0: {cooldowns: {throw: 2, charge: 1}}}
  allows: [end]
