title: The die stops at 6, and a die that did not rise is not assigned
heroes:
  - {class: warrior, at: [-3, -2], corruption: 6, corruption_on: dex}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {0: {corruption: 6, corruption_on: dex}}
  allows: [end]
  forbids: [assign str]
