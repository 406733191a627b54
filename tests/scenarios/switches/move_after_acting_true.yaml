title: With move_after_acting, a hero moves on after an attack, a skill and training
rules: {turn: {move_after_acting: true}}
movement: 3
heroes:
  - {class: warrior, at: [-3, -2], essence: 2}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1, iron_stance, train str, step W]
expect:
  heroes: {0: {at: [-4, -2]}}
