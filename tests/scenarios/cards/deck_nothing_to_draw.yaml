title: A revival with no deck and no discards draws nothing
rules:
  revival: {rounds: 1}
  cards:
    prayer: {copies: 0}
    circle_offering: {copies: 0}
    triangle_offering: {copies: 0}
    square_offering: {copies: 0}
    attack_balrog: {copies: 0}
    slay_balrog: {copies: 0}
    angels_protection: {copies: 0}
    gods_victory: {copies: 0}
    slay_demon_king: {copies: 0}
    circle_tribute: {copies: 0}
    triangle_tribute: {copies: 0}
    square_tribute: {copies: 0}
    first_strike: {copies: 0}
    growth: {copies: 0}
    village_raid: {copies: 0}
    betrayal: {copies: 6}
    temptation: {copies: 0}
    proof_of_corruption: {copies: 0}
    draw_sword: {copies: 0}
order: [1, 2, 0]
turn: 0
heroes:
  - {class: warrior, cards: [betrayal, betrayal, betrayal, betrayal, betrayal, betrayal]}
  - {class: mage, at: [5, 3], hp: 1}
  - {class: rogue}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1]
play: [end]
expect:
  heroes: {1: {hp: 10, cards: []}}
