title: A dead holder drops the sword, and any corrupt hero may take it
heroes:
  - {class: warrior, at: [-3, -2]}
  - {class: mage, at: [-2, -2], hp: 2, corruption: 1, corruption_on: int}
  - {class: rogue, at: [-1, -2], corruption: 1, corruption_on: int}
sword: p1
play: [attack p1, decline, end, step W]
expect:
  allows: [take_sword]
