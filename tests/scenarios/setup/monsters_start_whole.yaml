title: Monsters start at full HP
heroes:
  - {class: warrior}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  monsters:
    harpy: {hp: 20}
    grindylow: {hp: 25}
    lich: {hp: 30}
    troll: {hp: 35}
    hydra: {hp: 40}
    golem: {hp: 50}
    balrog: {hp: 60}
