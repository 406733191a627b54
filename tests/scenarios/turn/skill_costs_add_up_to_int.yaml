title: A turn's skills may cost INT in all, and no more
heroes:
  - {class: rogue, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [stealth, poison]
expect:
  forbids: [trap, backstab E]
