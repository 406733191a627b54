title: A Sword Wave that kills a holy hero first does not slay the Balrog while holy
heroes:
  - {class: warrior, at: [0, 5], dice: {int: [2, 1]}, cards: [slay_balrog]}
  - {class: mage, at: [0, 7], hp: 2}
  - {class: rogue}
monsters: {balrog: {hp: 2}}
sword: [9, -9]
play: [sword_wave SE, assign str, pick circle, pick circle, pick circle, pick square]
expect:
  allows: [end]
  forbids: [card slay_balrog]
