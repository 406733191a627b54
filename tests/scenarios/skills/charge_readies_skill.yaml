title: A cooldown cut to 0 is ready in the same turn
heroes:
  - {class: warrior, at: [-3, -2], dice: {int: [2, 2]}, cooldowns: {throw: 3, sword_wave: 1}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E, cut sword_wave]
expect:
  heroes: {0: {cooldowns: {throw: 3}}}
  allows: [sword_wave E]
