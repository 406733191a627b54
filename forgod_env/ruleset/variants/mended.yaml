# For 4 players: five changes that stop the rushes, and even out the starting cards and the classes. See docs/mended.md.
truce: {rounds: 3}
classes: {warrior: {max_hp: {2: 45, 8: 60, 11: 75}}}
monsters: {balrog: {hp: 142}}
cards: {first_strike: {draw: 0}, temptation: {draw: 0}}
