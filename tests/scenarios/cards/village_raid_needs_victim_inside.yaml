title: Village Raid needs the victim in a village, not the attacker
heroes:
  - {class: warrior, at: [0, -1], cards: [village_raid]}
  - {class: mage, at: [0, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  forbids: [card village_raid]
