# The heaviest weapon is also the fastest.
weapons: {hammer: {beats: 1}}
