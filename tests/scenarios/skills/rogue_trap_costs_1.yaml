title: Shadow Trap costs 1, which leaves too little of 2 INT for Stealth
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [trap]
expect:
  allows: [poison]
  forbids: [stealth]
