title: A hero who turns corrupt on the castle learns the sword's place
heroes:
  - {class: warrior, at: [0, -8]}
  - {class: mage, at: [0, -7], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, assign str]
expect:
  heroes: {0: {knows_sword: true}}
