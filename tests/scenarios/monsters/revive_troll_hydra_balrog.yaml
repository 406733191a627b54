title: The Troll revives on 8, the Hydra on 16 and the Balrog on 24, but not the Grindylow on 7
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {grindylow: {hp: 0}, troll: {hp: 0}, hydra: {hp: 0}, balrog: {hp: 0}}
sword: [9, -9]
rolls: [2, 3, 4, 4, 5, 6]
play: [end]
expect:
  monsters: {grindylow: {hp: 0}, troll: {hp: 35}, hydra: {hp: 40}, balrog: {hp: 60}}
