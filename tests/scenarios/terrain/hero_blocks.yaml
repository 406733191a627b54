title: A tile with a living hero is not free
movement: 12
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [step W]
  forbids: [step E]
