# The sword starts on the castle, not on a random tile.
sword: {start: castle}
