title: In the truce, an enhanced Magic Arrow reaches no hero from the clone
rules: {truce: {rounds: 3}}
round: 3
heroes:
  - {class: mage, at: [-3, -2], clone: [4, 0], readied: true}
  - {class: rogue, at: [5, 0]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [arrow p1]
