title: No mage's skill can be used while it cools down
rules: {skills: {enhance: {cooldown: 1}}}
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [6, 6]}, cooldowns: {enhance: 1, arrow: 1, clone: 1, burst: 1, meteor: 1}}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
expect:
  forbids: [enhance, arrow p1, clone, burst, meteor p1]
