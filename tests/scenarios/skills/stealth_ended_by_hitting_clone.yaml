title: A hit on the next seat's clone destroys it and ends stealth
order: [1, 0, 2]
heroes:
  - {class: rogue, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: mage, at: [-4, -2]}
sword: [9, -9]
play: [clone, end, stealth, attack clone p1, end]
expect:
  allows: [attack p0]
  forbids: [arrow clone p1]
