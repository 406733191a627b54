# Nobody falls sick.
hygiene: {sickness_chance: 0}
