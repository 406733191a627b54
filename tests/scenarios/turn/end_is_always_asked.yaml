title: End is asked even when it is the only move
rules: {skills: {power_strike: {cost: 9}, iron_stance: {cost: 9}}}
movement: 3
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: rogue}
  - {class: rogue}
sword: [9, -9]
play: [step E]
expect:
  to_act: 0
  allows: [end]
  forbids: [step E, power_strike, iron_stance]
