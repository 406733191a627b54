title: A card spent in the monster phase joins the discards when the phase ends
# The Harpy pushes p1 onto the corrupt rogue's trap; p2 revives and draws the Protection that p1 spent.
rules:
  revival: {rounds: 1}
  turn: {move_after_acting: true}
  cards:
    prayer: {copies: 0}
    circle_offering: {copies: 0}
    triangle_offering: {copies: 0}
    square_offering: {copies: 0}
    attack_balrog: {copies: 0}
    slay_balrog: {copies: 0}
    angels_protection: {copies: 1}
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
movement: 3
heroes:
  - class: rogue
    at: [5, -1]
    corruption: 1
    corruption_on: int
    cards: [betrayal, betrayal, betrayal, betrayal, betrayal, betrayal]
  - {class: warrior, at: [6, -2], hp: 2, cards: [angels_protection]}
  - {class: mage, at: [5, 3], hp: 1}
sword: [9, -9]
rolls: [1, 3, 3, 3, 3, 3]
play: [trap, step W, end]
expect:
  heroes: {1: {at: [5, -1], hp: 30, cards: []}, 2: {cards: [angels_protection]}}
