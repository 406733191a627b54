title: INT gained during a turn can be spent in it
heroes:
  - {class: rogue, at: [-3, -2], essence: 2}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [stealth, train int]
expect:
  allows: [poison]
