title: With 2 INT a rogue can use all but Shuriken
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [poison, trap, backstab E, stealth]
  forbids: [shuriken E]
