title: The number of offers a turn is a ruleset value
rules: {turn: {trade_offers: 1}}
heroes:
  - {class: warrior, at: [-3, -2], offerings: {circle: 1}}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [trade p1, decline]
expect:
  forbids: [trade p1]
