title: A Charge that cuts 0 asks nothing
rules: {skills: {charge: {cut: 0}}}
heroes:
  - {class: warrior, at: [-3, -2], cooldowns: {throw: 3, sword_wave: 1}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  allows: [end]
