title: A hit on a clone serves no card
heroes:
  - {class: mage, at: [0, -1]}
  - {class: warrior, at: [0, -2], traded: [0], cards: [betrayal, first_strike, temptation, village_raid]}
  - {class: rogue}
sword: [9, -9]
play: [clone, end, attack clone p0]
expect:
  forbids: [card first_strike, card village_raid, card betrayal, card temptation]
