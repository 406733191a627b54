title: A holy killer of a holy hero turns corrupt with the die at 1, and must assign it
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2}
  - {class: rogue}
sword: [9, -9]
play: [attack p1]
expect:
  heroes: {0: {corruption: 1, corruption_on: null, demon: 0}}
  allows: [assign str, assign dex, assign int]
  forbids: [end, decline]
