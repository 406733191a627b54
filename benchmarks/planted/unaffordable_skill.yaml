# Nobody has the INT for Poison.
skills: {poison: {cost: 99}}
