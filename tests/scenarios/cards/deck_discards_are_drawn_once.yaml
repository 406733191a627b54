title: A reshuffled discard can be drawn once, however many turns have ended since
rules:
  cards:
    prayer: {copies: 1}
    circle_offering: {copies: 1}
    triangle_offering: {copies: 0}
    square_offering: {copies: 1}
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
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 1}, cards: [prayer]}
  - {class: mage}
  - {class: mage, at: [1, 0], offerings: {circle: 1, square: 1}, cards: [circle_offering, square_offering]}
sword: [9, -9]
play: [card prayer, end, end, step W, card circle_offering, card square_offering]
expect:
  heroes: {2: {cards: [prayer]}}
