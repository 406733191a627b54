# The betrayal rush, for the demon ending.
demon: 1
