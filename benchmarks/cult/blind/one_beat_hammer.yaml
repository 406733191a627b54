# The hammer swings in a single beat, and is only a little lighter for it.
weapons:
  hammer: {beats: 1, damage: 30}
