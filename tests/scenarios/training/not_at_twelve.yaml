title: A stat at 6 and 6 cannot be trained
heroes:
  - {class: warrior, dice: {str: [6, 6]}, essence: 50}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  allows: [train dex, train int]
  forbids: [train str]
