title: With its effect, the Grindylow binds its victim
rules: {monsters: {grindylow: {effect: true}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: warrior, at: [-6, 3]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 3, 3, 4, 4, 4, 6, 6]
play: [end]
expect:
  turn: 0
  movement: 0
  heroes: {0: {hp: 23}}
  allows: [attack grindylow]
  forbids: [step E]
