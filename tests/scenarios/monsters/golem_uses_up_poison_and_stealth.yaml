title: An attack on a hardened Golem is a hit, which uses up Poison and ends stealth
rules: {skills: {stealth: {cooldown: 1}}}
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: rogue, at: [6, -8], dice: {int: [2, 1]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 6, 6]
play: [stealth, poison, end, attack golem]
expect:
  monsters: {golem: {hp: 50}}
  allows: [stealth, poison]
