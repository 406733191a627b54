title: The Lich's effect lasts its round even if the Lich dies
order: [1, 2, 0]
turn: 0
movement: 1
heroes:
  - {class: mage, at: [4, 3], dice: {int: [2, 2]}}
  - {class: rogue}
  - {class: rogue}
monsters: {lich: {hp: 2}}
sword: [9, -9]
rolls: [1, 1, 1, 5, 5, 5, 1, 1]
play: [end, step E, attack lich, pick triangle, pick square]
expect:
  monsters: {lich: {hp: 0}}
  allows: [meteor p1]
  forbids: [meteor troll]
