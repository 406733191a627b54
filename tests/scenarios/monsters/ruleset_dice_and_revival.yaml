title: A monster's HP, dice and revival threshold are ruleset values
rules: {monsters: {balrog: {dice: [1, 6]}, troll: {hp: 9, revives_at: 5}}}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, at: [0, 7]}
  - {class: rogue}
  - {class: rogue}
monsters: {troll: {hp: 0}}
sword: [9, -9]
rolls: [1, 2, 2, 2, 2, 4]
play: [end]
expect:
  monsters: {troll: {hp: 9}}
  heroes: {0: {hp: 25}}
