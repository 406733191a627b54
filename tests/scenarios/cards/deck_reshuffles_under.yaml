title: With none of the side left, the discards go under the deck before the draw
# p1 draws one discarded Prayer; p2 then revives and draws the old top card, not the other Prayer.
rules:
  revival: {rounds: 1}
  cards:
    prayer: {copies: 2}
    circle_offering: {copies: 1}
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
heroes:
  - {class: warrior, at: [0, 0], offerings: {circle: 2}, cards: [prayer, prayer]}
  - {class: mage, at: [1, 0], offerings: {circle: 1}, cards: [circle_offering]}
  - {class: rogue, at: [5, 3], hp: 1}
sword: [9, -9]
rolls: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
play: [card prayer, card prayer, end, step W, card circle_offering, end, end]
expect:
  heroes: {1: {cards: [prayer]}, 2: {cards: [betrayal]}}
