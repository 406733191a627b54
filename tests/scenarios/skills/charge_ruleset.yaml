title: Charge's cut is a ruleset value
rules: {skills: {charge: {cut: 2}}}
heroes:
  - {class: warrior, at: [-3, -2], cooldowns: {throw: 3}}
  - {class: mage, at: [-1, -2]}
  - {class: rogue}
sword: [9, -9]
play: [charge E]
expect:
  heroes: {0: {cooldowns: {throw: 1}}}
