# Nothing happens at home while the leader is out, and the walk back is a tick shorter.
clock: {frozen_while_away: true, going_home: 1}
