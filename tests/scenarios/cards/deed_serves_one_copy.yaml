title: One deed serves one copy of a kind
heroes:
  - {class: warrior, at: [0, 7], cards: [attack_balrog, attack_balrog]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [attack balrog, card attack_balrog]
expect:
  forbids: [card attack_balrog]
