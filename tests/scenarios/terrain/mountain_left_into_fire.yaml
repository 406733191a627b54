title: A hero who leaves a mountain for a fire tile enters it, and burns once
heroes:
  - {class: warrior, at: [2, 5]}
  - {class: warrior, at: [2, 6]}
  - {class: rogue}
sword: [9, -9]
play: [end]
expect:
  heroes: {1: {at: [1, 6], hp: 20}}
