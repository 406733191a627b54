title: Slay the Demon King pays 5 faith on the castle and brings the angel ending, for a corrupt hero too
heroes:
  - {class: warrior, at: [0, -8], faith: 5, corruption: 1, corruption_on: int, cards: [slay_demon_king]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [card slay_demon_king]
expect:
  ending: angel
  heroes: {0: {faith: 10, cards: []}}
