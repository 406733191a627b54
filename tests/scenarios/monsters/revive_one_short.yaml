title: The Harpy stays dead on 8, the Lich on 16, the Troll on 7, the Hydra on 15 and the Golem on 11
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {harpy: {hp: 0}, lich: {hp: 0}, troll: {hp: 0}, hydra: {hp: 0}, golem: {hp: 0}}
sword: [9, -9]
rolls: [1, 3, 4, 5, 5, 6]
play: [end]
expect:
  monsters: {harpy: {hp: 0}, lich: {hp: 0}, troll: {hp: 0}, hydra: {hp: 0}, golem: {hp: 0}}
