# Leaving the sun takes at most 2 s, and coming back from its edge under 1 s.
# Unavoidable damage is 46 a second, and the light support heals 115, so there is little room for mistakes.
name: The Mad Orrery
id: mad_orrery
stage: 1
duration: 300
entity_type: single
arena: 12
signature:
  name: Orbit
  concept: A brass sun flares, and then its planets swing round.
  problem: First the middle is deadly, and then everything else.
  solution: {response: avoid, tank: Keep it off the wall., dps: Step just outside and straight back in., support: Heal after the planets pass.}
  failure: One hit maims, and the next kills.
  why: No dodge helps, and whoever runs too far cannot get back.
  patterns:
    sun: {every: 26, target: self, circle: 6, warn: 3, pierce: true, damage: 750, then: planets}
    planets: {ring: [5, 24], warn: 3.5, pierce: true, damage: 750}
roles:
  tank: {action: Hold it near the middle., failure: The wall cuts off the way out., patterns: [pendulum]}
  support: {action: Heal the ticking on the move., failure: Any slip is fatal., patterns: [ticking]}
  dps: {action: Keep attacking as you run., failure: The clockwork speeds up., patterns: [sun, comet]}
phases:
  winding: {goal: Learn the two steps., new: {meteors: 55}}
  running: {below: 66, goal: Cross the comet's path., new: {comet: 25}}
  overwound: {below: 33, goal: Take longer steps., new: {eclipse: 40}, vary: {sun: {circle: 7, warn: 3.3}, planets: {ring: [3.5, 24]}}}
sustain:
  passive:
    pendulum: {every: 2.5, target: threat, cone: [4, 120], damage: 80}
    ticking: {every: 12, arena: true, pierce: true, damage: 60}
  movement:
    meteors: {every: 13, target: point, count: 3, circle: 2, warn: 2.2, damage: 320}
burst:
  dps_check: false
  majors:
    comet: {every: 29, target: farthest, line: [24, 3], warn: 2.2, damage: 600, then: tail}
    tail: {target: nearest, cone: [12, 70], warn: 2.5, damage: 500}
    eclipse: {every: 41, target: random, cone: [24, 120], warn: 4, damage: 700}
revive:
  risk: low
  reaction: {arena: true, warn: 3, damage: 300}
enrage: {interval: 30, damage: 0.025, speed: 0.015, density: 0.015}
entities:
  bosses: {orrery: {hp: 72000, speed: 3}}
demand: {tank: 0.5, dps: 2.9, support: 0.6}
intent: {attempts: 3, primary_failure: planets, secondary_failure: sun}
