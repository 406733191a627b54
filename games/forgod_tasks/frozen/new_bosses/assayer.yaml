# The farthest pan is 27 m from a player at the wall, or 6.8 s. The warning is still 6.9 s after eight minutes.
# One empty pan leaves a whole DPS alive, and two do not.
name: The Assayer
id: assayer
stage: 1
duration: 480
entity_type: single
arena: 16
signature:
  name: Weighing
  concept: The Assayer lowers the pans of a great balance.
  problem: Every pan needs a player in it, and they come down far apart.
  solution: {response: soak, tank: Take a pan only if it is close., dps: Take a pan each., support: Take the one that is left.}
  failure: Each empty pan fines the whole party.
  why: Two players who run to the same pan leave another empty.
  patterns:
    weighing: {every: 42, target: point, count: 2, circle: 2.5, warn: 8, soak: 1, damage: 120, fail: {damage: 650}}
roles:
  tank: {action: Block the hallmark., failure: It is stamped on someone softer., patterns: [mallet, hallmark]}
  support: {action: Heal the fumes and wash off acid., failure: Nobody can afford a fine., patterns: [fumes, acid_test]}
  dps: {action: Fill the pans., failure: The fine., patterns: [weighing]}
phases:
  appraisal: {goal: Share out the pans., new: {quicksilver: 80}}
  scrutiny: {below: 75, goal: Step off the streak., new: {touchstone: 40}}
  dispute: {below: 50, goal: Fill a third pan., new: {acid_test: 80}, vary: {weighing: {count: 3, warn: 9}}}
  forfeit: {below: 25, goal: Scatter from the coins., new: {small_change: 40}}
sustain:
  passive:
    mallet: {every: 2.5, target: threat, cone: [4, 100], damage: 120}
    fumes: {every: 12, arena: true, pierce: true, damage: 90}
    acid_test: {every: 30, target: random, debuff: {dot: 25, seconds: 16}}
  movement:
    quicksilver: {every: 16, target: random, circle: 2.5, warn: 2, linger: 5, damage: 200}
burst:
  dps_check: false
  majors:
    hallmark: {every: 32, target: threat, warn: 2.5, pierce: true, damage: 1500}
    touchstone: {every: 34, target: non_threat, line: [32, 3], warn: 2.5, damage: 800}
    small_change: {every: 38, target: all, circle: 2.5, warn: 2.5, damage: 450}
revive:
  risk: low
  reaction: {target: reviver, warn: 2, pierce: true, damage: 350, drain: 15}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.02}
entities:
  bosses: {master: {hp: 104000, speed: 4.5}}
demand: {tank: 0.8, dps: 2.4, support: 0.8}
intent: {attempts: 2, primary_failure: weighing, secondary_failure: touchstone}
