# The Harpy is frail, and always back by the next round.
monsters: {harpy: {hp: 8, revives_at: 0}}
