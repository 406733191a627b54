# Grows strong, then hunts the Balrog, whose cards and loot lead to the angel ending.
extends: pilgrim
balrog_level: 5
monsters: {balrog: 4}
cards: {attack_balrog: 3, slay_balrog: 3}
picks: warrior
