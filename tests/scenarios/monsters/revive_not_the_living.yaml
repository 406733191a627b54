title: A living monster that rolls its revival threshold does not heal
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {troll: {hp: 3}}
sword: [9, -9]
rolls: [4, 4, 4, 4, 4, 4]
play: [end]
expect:
  monsters: {troll: {hp: 3}}
