title: "Game 0 of seed 3, after move 60"
format: 1
rules: {extends: default}
seed: 2092789425003139053
round: 5
order: [2, 1, 0]
turn: 1
movement: 8
to_act: 1
monsters:
  harpy: {hp: 20}
  grindylow: {hp: 11}
  lich: {hp: 30}
  troll: {hp: 31}
  hydra: {hp: 40}
  golem: {hp: 50}
  balrog: {hp: 60}
meteor_barred_round: 5
sword: [-3, -3]
deck: [village_raid, slay_demon_king, angels_protection, gods_victory, proof_of_corruption, square_tribute, attack_balrog,
  triangle_tribute, triangle_offering, circle_tribute, slay_demon_king, slay_balrog, square_tribute, growth, temptation, triangle_offering,
  square_offering, triangle_tribute, angels_protection, circle_offering, betrayal, village_raid, prayer, square_offering,
  betrayal, first_strike, proof_of_corruption, gods_victory, circle_tribute, first_strike, temptation, prayer, slay_balrog]
heroes:
- class: warrior
  at: [-5, 2]
  hp: 17
  cards: [circle_offering]
  cooldowns: {power_strike: 2}
  hits: {'1': 2, '2': 1}
- class: rogue
  at: [-5, 3]
  hp: 20
  cards: [attack_balrog]
  hits: {'0': 2}
  readied: true
- class: rogue
  at: [-4, 2]
  hp: 22
  dice:
    dex: [4, 1]
    int: [2, 1]
  cards: [draw_sword]
  cooldowns: {poison: 1, backstab: 2, stealth: 2, shuriken: 1}
  hits: {'0': 1}
  movement_left: 9
