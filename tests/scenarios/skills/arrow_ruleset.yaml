title: Magic Arrow's ranges are ruleset values
rules: {skills: {arrow: {range: 3, monster_range: 2}}}
heroes:
  - {class: mage, at: [4, 3]}
  - {class: warrior, at: [4, 0]}
  - {class: warrior, at: [4, -1]}
sword: [9, -9]
expect:
  allows: [arrow p1, arrow lich]
  forbids: [arrow p2]
