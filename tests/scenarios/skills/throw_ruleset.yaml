title: Throw's range is a ruleset value
rules: {skills: {throw: {range: 1}}}
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [throw p1]
expect:
  allows: [land -1 0]
  forbids: [land 2 0]
