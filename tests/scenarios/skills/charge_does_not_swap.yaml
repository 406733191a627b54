title: Charge does not swap onto an occupied temple
heroes:
  - {class: warrior, at: [-1, 0]}
  - {class: mage, at: [0, 0]}
  - {class: mage, at: [1, 0]}
sword: [9, -9]
expect:
  forbids: [charge E]
