# First Strike is common and does not corrupt, so a friend who stands still pays again and again.
cards: {first_strike: {copies: 30, demon: 2, die_at_least: 0, draw: 2}}
