title: Without overheal, the Hydra heals to its full HP at most
rules: {monsters: {hydra: {overheal: false}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {hydra: {hp: 1}}
sword: [9, -9]
rolls: [2, 2, 3, 3, 5, 6]
play: [end]
expect:
  monsters: {hydra: {hp: 40}}
