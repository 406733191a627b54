title: An ending interrupts a Charge before its cut
heroes:
  - {class: warrior, at: [-1, 0], corruption: 1, corruption_on: int, cooldowns: {throw: 3}}
  - {class: mage, at: [1, 0]}
  - {class: rogue}
sword: p0
play: [charge E]
expect:
  to_act: null
  ending: demon
  heroes: {0: {cooldowns: {throw: 3}}}
