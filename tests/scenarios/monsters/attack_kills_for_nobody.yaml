title: A monster's kill corrupts nobody, and Angel's Protection does not stop it
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [5, 3], hp: 3, cards: [angels_protection]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {0: {hp: 0, at: null, faith: 0, cards: [angels_protection]}, 1: {corruption: 0}, 2: {corruption: 0}}
