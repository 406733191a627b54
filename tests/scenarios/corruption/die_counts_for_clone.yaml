title: A die on INT makes a clone harder to destroy
heroes:
  - {class: mage, at: [-3, -2], corruption: 1, corruption_on: int}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [clone, end, attack clone p0]
expect:
  allows: [arrow clone p0]
