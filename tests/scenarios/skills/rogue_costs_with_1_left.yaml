title: With 1 INT left a rogue can only lay a trap or use Poison
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [poison]
expect:
  allows: [trap]
  forbids: [backstab E, stealth, shuriken E]
