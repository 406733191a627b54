title: With several cooldowns running, Charge asks which to cut
heroes:
  - {class: warrior, at: [-3, -2], cooldowns: {throw: 3, sword_wave: 1}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  allows: [cut throw, cut sword_wave]
  forbids: [cut power_strike, cut iron_stance, end]
