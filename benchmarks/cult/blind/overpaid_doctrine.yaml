# Mercy nearly halves all harm, which plunder cannot match.
doctrines:
  mercy: {effects: [{when: kill, chance: 35, add: {faith: 1}}, {boost: {harm: -45}}]}
