title: Without move_after_acting, an attack ends movement
rules: {turn: {move_after_acting: false}}
movement: 3
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2]}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  forbids: [step W]
