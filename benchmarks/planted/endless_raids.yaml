# Points pile up by Village Raids, which lead nobody to the sword. Whoever has it picks the winner.
cards: {village_raid: {copies: 24, demon: 3, die_gain: 0}}
