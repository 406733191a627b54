# Time does not press.
extends: ebb_and_flood
enrage: {damage: 0, speed: 0, density: 0}
