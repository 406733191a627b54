title: Slay the Balrog needs the kill
heroes:
  - {class: warrior, at: [0, 7], cards: [slay_balrog]}
  - {class: rogue}
  - {class: rogue}
monsters: {balrog: {hp: 3}}
sword: [9, -9]
play: [attack balrog]
expect:
  forbids: [card slay_balrog]
