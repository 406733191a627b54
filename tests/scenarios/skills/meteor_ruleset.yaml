title: Meteor's cost, cooldown and multiplier are ruleset values
rules: {skills: {meteor: {cost: 1, cooldown: 5, enhanced_multiplier: 4}}}
heroes:
  - {class: mage, at: [-3, -2], dice: {int: [2, 1]}}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [enhance, meteor troll]
expect:
  monsters: {troll: {hp: 23}}
  heroes: {0: {cooldowns: {meteor: 5}}}
