title: Charge's distance is a ruleset value, and the step must bring the target nearer
rules: {skills: {charge: {distance: 3}}}
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [0, -2]}
  - {class: mage, at: [-3, 0]}
sword: [9, -9]
expect:
  allows: [charge E]
  forbids: [charge SE, charge W]
