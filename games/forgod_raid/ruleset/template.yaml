# A boss to start from. It plays as it stands. The keys are in the order in which to design: the signature first.
# Check it with `forgod rules --env raid FILE`, and audit it with `forgod audit --env raid --rules FILE --out DIR`.
# Units are metres, degrees and seconds. At stage 1 a DPS has 1,000 health and a tank 1,800, a party removes about
# 230 health a second from a boss, and its bursts do 2,900 at once.
name: My Boss
id: my_boss
stage: 1  # 1 to 4. Each stage gives the players 16% more damage and healing, and 8% more health.
duration: 600  # The median clear that you intend. A fight is cut off at three times this.
entity_type: single  # single, boss_adds, multi_boss or swarm.
arena: 18  # The radius.

# 1. The signature: one problem, one solution, one reason for failure.
signature:
  name: Beacon
  concept: A beacon must be kept alight.
  problem: It needs two players inside when it flares.
  # The response is soak, split, kill, cleanse, separate, face, spread, avoid or endure, and must fit the patterns.
  solution: {response: soak, dps: Run to the beacon., support: Cover for whoever is late.}
  failure: The dark hits everyone.
  why: The party must leave the boss together.
  patterns:
    # Timing:  every, warn, follow, linger, by
    # Target:  threat, non_threat, random, nearest, farthest, all, self, point or reviver; and count
    # Shape:   circle: RADIUS, ring: [INNER, OUTER], cone: [REACH, ANGLE], line: [LENGTH, WIDTH], arena: true, or none
    # Rule:    pierce (ignores dodge), split (shares damage), soak: N with fail
    # Effect:  damage, knockback, drain, leap, threat_reset, spawn, then, heal, guard,
    #          debuff: {dot, slow, vulnerable, seconds}
    beacon: {every: 45, target: point, circle: 3, warn: 7, soak: 2, fail: {damage: 1500}}

# 2. What each role must keep doing. Every phase needs a pattern of each.
roles:
  tank: {action: Hold the boss., failure: It swipes at the others., patterns: [swipe]}
  support: {action: Heal the chill., failure: Attrition., patterns: [chill]}
  dps: {action: Reach the beacon., failure: The dark., patterns: [beacon]}

# 3. Three phases or more. `below` is the boss's health in percent. `new` delays a pattern's first cast from the start
# of the phase, and `vary` changes a pattern or an add from then on. Bring something new every 90 to 120 seconds.
phases:
  learn: {goal: Meet the beacon., new: {frost: 100}}
  pressure: {below: 75, goal: Watch the floor., new: {lance: 55}}
  twist: {below: 50, goal: Be exact., new: {numbness: 100}, vary: {beacon: {circle: 2}}}
  final: {below: 25, goal: Stay close., new: {gale: 55}}

# 4. Small, steady pressure, with passive damage at least every 15 seconds.
sustain:
  passive:
    swipe: {every: 2, target: threat, cone: [4, 90], damage: 100}
    chill: {every: 10, arena: true, pierce: true, damage: 90}
    numbness: {every: 25, target: non_threat, debuff: {dot: 35, seconds: 20}}
  movement:
    frost: {every: 14, target: random, circle: 3, warn: 2, linger: 12, damage: 220}

# 5. Big tests. These and the signature take turns, and never overlap.
burst:
  dps_check: false  # True if an add has a fuse.
  majors:
    lance: {every: 35, target: farthest, line: [36, 4], warn: 2.5, damage: 900}
    gale: {every: 35, target: self, ring: [6, 36], warn: 4, damage: 900}

# 6. What a revive sets off, and its risk for average players: low (under 25%), medium (under 50%) or high.
revive:
  risk: medium
  reaction: {target: reviver, circle: 3, warn: 3, follow: true, split: true, pierce: true, damage: 1000}

# 7. Added each interval: more damage, shorter warnings, and shorter periods.
enrage: {interval: 60, damage: 0.05, speed: 0.02, density: 0.02}

# 8. Up to three bosses; adds that patterns `spawn`; or a swarm, whose members share a `pool`.
entities:
  bosses: {keeper: {hp: 140000, speed: 5}}
  # adds: {shard: {role: bomb, limit: 1, hp: 3400, fuse: 7, fail: {damage: 1500}}}  # Or a chaser, healer or guard.

# 9. The party's role totals, in tenths that sum to 4.
demand: {tank: 0.8, dps: 2.4, support: 0.8}

# 10. How many attempts average players should need, and what should wipe them.
intent: {attempts: 2, primary_failure: beacon}
