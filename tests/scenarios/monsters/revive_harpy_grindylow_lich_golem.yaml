title: The Harpy revives on 9, the Grindylow on 8, the Lich on 17 and the Golem on 12
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
monsters: {harpy: {hp: 0}, grindylow: {hp: 0}, lich: {hp: 0}, golem: {hp: 0}}
sword: [9, -9]
rolls: [3, 3, 3, 5, 6, 6]
play: [end]
expect:
  monsters: {harpy: {hp: 20}, grindylow: {hp: 25}, lich: {hp: 30}, golem: {hp: 50}}
