title: When maximum HP rises, HP rises by as much
heroes:
  - {class: rogue, dice: {dex: [2, 2]}, hp: 7, essence: 4}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [6]
play: [train dex]
expect:
  heroes: {0: {dice: {dex: [3, 2]}, hp: 17}}
