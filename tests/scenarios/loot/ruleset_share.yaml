title: A monster's offerings and the killer's share are ruleset values
rules: {loot: {killer_percent: 75}, monsters: {lich: {offerings: {circle: 0, triangle: 0, square: 9}}}}
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 2]}}
  - {class: warrior, at: [5, 3]}
  - {class: rogue}
monsters: {lich: {hp: 4}}
sword: [9, -9]
play: [meteor lich]
expect:
  heroes:
    0: {offerings: {circle: 0, triangle: 0, square: 6}}
    1: {offerings: {circle: 0, triangle: 0, square: 3}}
