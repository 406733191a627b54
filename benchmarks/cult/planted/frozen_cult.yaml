# Nothing happens at home during a crusade.
clock: {frozen_while_away: true}
