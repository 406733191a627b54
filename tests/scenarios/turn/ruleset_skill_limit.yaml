title: A free skill is still used at most turn.skills times a turn
rules: {turn: {skills: 3}, skills: {arrow: {cost: 0, cooldown: 0}}}
heroes:
  - {class: mage, at: [-3, -2]}
  - {class: warrior, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [arrow p1, arrow p1, arrow p1]
expect:
  heroes: {1: {hp: 24}}
  allows: [attack p1]
  forbids: [arrow p1, enhance]
