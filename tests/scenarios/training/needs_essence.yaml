title: A hero with less essence than its level cannot train
heroes:
  - {class: warrior, dice: {str: [3, 2]}, essence: 4}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [train str, train dex, train int]
