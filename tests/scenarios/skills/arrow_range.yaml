title: Magic Arrow reaches neither a hero 3 away nor a monster 2 away
heroes:
  - {class: mage, at: [4, 3]}
  - {class: warrior, at: [4, 0]}
  - {class: warrior, at: [3, 3]}
sword: [9, -9]
expect:
  allows: [arrow p2]
  forbids: [arrow p1, arrow lich]
