# Each officer near the judge returns 500 health a second. The two cost their tank 65 a second, and the support can
# heal 265. The pool assumes that about half of the party's attacks hit both officers.
name: The Night Court
id: night_court
stage: 4
duration: 600
entity_type: multi_boss
arena: 24
signature:
  name: Pardon
  concept: A judge who never leaves the bench forgives the court's own officers.
  problem: The bailiff and the gaoler are healed while they stand near the bench.
  solution: {response: separate, tank: Lead both officers away from the judge., dps: Do not draw them back., support: Follow the tank.}
  failure: The court mends faster than it is hurt.
  why: One of the three cannot be moved, so the other two must be.
  patterns:
    pardon: {every: 6, by: judge, target: self, circle: 8, heal: 3000}
roles:
  tank: {action: Hold both officers far from the bench., failure: They are pardoned., patterns: [staff, keys, pardon, arrest]}
  support: {action: Heal the gavel and lift contempt., failure: The tank gives way., patterns: [gavel, contempt]}
  dps: {action: Hit both officers and watch the bench., failure: The sentence lands., patterns: [sentence, cell]}
phases:
  arraignment: {goal: Clear the bench., new: {subpoena: 90}}
  testimony: {below: 76, goal: Stand inside the bars., new: {cell: 40}}
  objection: {below: 52, goal: Go further out., new: {arrest: 70}, vary: {pardon: {circle: 12}}}
  verdict: {below: 26, goal: Keep the tank clean., new: {contempt: 35}}
sustain:
  passive:
    staff: {every: 2.5, by: bailiff, target: threat, cone: [4, 80], damage: 140}
    keys: {every: 2, by: gaoler, target: threat, cone: [3.5, 80], damage: 90}
    gavel: {every: 11, by: judge, arena: true, pierce: true, damage: 135}
    contempt: {every: 30, by: gaoler, target: threat, debuff: {vulnerable: 0.4, seconds: 15}}
  movement:
    subpoena: {every: 16, by: judge, target: random, circle: 3.5, warn: 2.2, damage: 600}
burst:
  dps_check: false
  majors:
    sentence: {every: 27, by: judge, target: random, line: [48, 5], warn: 2.8, damage: 1250}
    cell: {every: 40, by: gaoler, target: non_threat, ring: [3, 9], warn: 3.5, linger: 2, damage: 650}
    arrest: {every: 52, by: bailiff, target: farthest, circle: 4, warn: 3, damage: 850, leap: true, threat_reset: true}
revive:
  risk: high
  reaction: {by: judge, target: reviver, circle: 4, warn: 3.5, follow: true, split: true, pierce: true, damage: 1900}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.015}
entities:
  pool: 255000
  bosses: {bailiff: {speed: 5}, judge: {speed: 0}, gaoler: {speed: 4.5}}
demand: {tank: 0.9, dps: 2.2, support: 0.9}
intent: {attempts: 3, primary_failure: sentence, secondary_failure: cell}
