# A pilgrim that puts defence first: it hunts the corrupt, and guards the sword and the temple.
extends: pilgrim
intercept: 80
vigilance: 0.5
guard_temple: 15
guard_sword: 15
reserve: 3
elusiveness: 0.5
friendship: -1
skills: {trap: 2, throw: 2}
