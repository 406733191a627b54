title: Village Raid pays 2 demon points, die +1 and a card for hitting a hero in a village
heroes:
  - {class: warrior, at: [0, -2], corruption: 2, corruption_on: dex, cards: [village_raid]}
  - {class: mage, at: [0, -1]}
  - {class: rogue}
sword: [9, -9]
deck: [growth]
play: [attack p1, card village_raid, assign str]
expect:
  heroes: {0: {demon: 2, corruption: 3, corruption_on: str, cards: [growth]}}
