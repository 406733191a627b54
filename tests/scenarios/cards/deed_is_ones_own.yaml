title: Another hero's deed serves no card
heroes:
  - {class: warrior, at: [-3, -2], cards: [first_strike]}
  - {class: mage, at: [-2, -2], cards: [first_strike]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, end]
expect:
  forbids: [card first_strike]
