# After ten minutes the beam and the sweep cost a tank of 2,088 health 1,140 if it blocks, and 2,475 if it does not.
# A wreck takes both DPS bursts (3,170) and a few shots, or about 13 s with no burst.
name: The Walking Lighthouse
id: walking_lighthouse
stage: 3
duration: 600
entity_type: single
arena: 22
signature:
  name: Lamp
  concept: The lamp fixes on one player, and then its shutters open.
  problem: A narrow beam and then a wide one follow the tank.
  solution: {response: face, tank: Turn it out to sea and block twice., dps: Keep to its dark side., support: Shield the tank from behind it.}
  failure: Whoever shares the light is burnt.
  why: A place that is safe from the first flash may not be safe from the second.
  patterns:
    beam: {every: 38, target: threat, line: [44, 5], warn: 3.5, follow: true, pierce: true, damage: 1500, then: sweep}
    sweep: {target: threat, cone: [44, 90], warn: 2.5, follow: true, pierce: true, damage: 1100, knockback: 4}
roles:
  tank: {action: Own the light and take it back after fog., failure: It turns on the party., patterns: [anchor, beam, fog]}
  support: {action: Mend the tank between flashes., failure: The second one kills., patterns: [foghorn, beam]}
  dps: {action: Break up each wreck., failure: Its cargo explodes., patterns: [lure]}
phases:
  sunset: {goal: Find the dark side., new: {lure: 70}}
  first_watch: {below: 77, goal: Keep off the rocks., new: {reef: 45}}
  middle_watch: {below: 52, goal: Stay right behind it., new: {fog: 80}, vary: {sweep: {cone: [44, 160]}}}
  dawn: {below: 25, goal: Outrun the waves., new: {rollers: 40}}
sustain:
  passive:
    anchor: {every: 3, target: threat, cone: [5, 80], damage: 170}
    foghorn: {every: 12, arena: true, pierce: true, damage: 115}
  movement:
    reef: {every: 18, target: non_threat, circle: 3, warn: 2, linger: 8, damage: 280}
burst:
  dps_check: true
  majors:
    lure: {every: 75, target: point, warn: 6, spawn: wreck}
    fog: {every: 55, target: self, circle: 5, warn: 3, damage: 700, threat_reset: true}
    rollers: {every: 36, target: random, count: 2, line: [44, 4], warn: 3, damage: 850, knockback: 3}
revive:
  risk: medium
  reaction: {target: reviver, line: [44, 3], warn: 3, follow: true, pierce: true, damage: 550}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.015}
entities:
  bosses: {tower: {hp: 156000, speed: 3.5}}
  adds: {wreck: {role: bomb, limit: 1, hp: 3500, fuse: 11, fail: {damage: 1100}}}
demand: {tank: 0.9, dps: 2.3, support: 0.8}
intent: {attempts: 3, primary_failure: sweep, secondary_failure: lure}
