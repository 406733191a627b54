# After twelve minutes a whiteout does 354 a second for 7 s, and the calving 612. Two supports heal a huddle for 890 a
# second, and spend about 90 of the 450 energy that they regain between whiteouts.
name: The Old Glacier
id: old_glacier
stage: 4
duration: 720
entity_type: single
arena: 28
signature:
  name: Whiteout
  concept: The Glacier breathes out, and there is no shelter.
  problem: The cold takes more than a player's whole health, and ends with a blow that drains energy.
  solution: {response: endure, tank: Bring it to the huddle., dps: Huddle and block., support: Save energy and heal without a pause.}
  failure: Whoever is low or alone freezes.
  why: It is won by what the party does before it starts.
  patterns:
    whiteout: {every: 52, arena: true, warn: 5, linger: 4, pierce: true, damage: 260, then: calving}
    calving: {arena: true, warn: 8, pierce: true, damage: 450, drain: 20}
roles:
  tank: {action: Bear its weight., failure: It grinds over the others., patterns: [grind, erratic]}
  support: {action: Carry the party through each whiteout., failure: All freeze together., patterns: [whiteout, cold]}
  dps: {action: Arrive at each whiteout unhurt., failure: The supports fall behind., patterns: [crevasse, seracs]}
phases:
  firn: {goal: Outlast the cold., new: {black_ice: 100}}
  icefall: {below: 80, goal: Leave the huddle in time., new: {seracs: 60}}
  moraine: {below: 60, goal: Brace for the boulder., new: {erratic: 60}}
  surge: {below: 40, goal: Outlast a longer cold., vary: {whiteout: {linger: 6}, calving: {warn: 10}}}
  terminus: {below: 20, goal: Get out of the valley., new: {avalanche: 30}}
sustain:
  passive:
    grind: {every: 3, target: threat, cone: [5, 110], damage: 220}
    cold: {every: 7, arena: true, pierce: true, damage: 80}
  movement:
    black_ice: {every: 21, target: random, circle: 3.5, warn: 2.5, linger: 8, damage: 150, debuff: {slow: 0.35, seconds: 3}}
burst:
  dps_check: false
  majors:
    crevasse: {every: 31, target: non_threat, line: [56, 4], warn: 2.8, damage: 1300}
    seracs: {every: 43, target: all, circle: 3, warn: 2.8, damage: 650}
    erratic: {every: 46, target: threat, warn: 3, pierce: true, damage: 1800, knockback: 5}
    avalanche: {every: 55, target: farthest, cone: [40, 60], warn: 4.5, damage: 1200, knockback: 8}
revive:
  risk: high
  reaction: {arena: true, warn: 2, pierce: true, damage: 450, drain: 15}
enrage: {interval: 90, damage: 0.045, speed: 0.02, density: 0.015}
entities:
  bosses: {glacier: {hp: 178000, speed: 2.5}}
demand: {tank: 0.7, dps: 1.8, support: 1.5}
party:
  - {tank: 0.7, dps: 0.3}
  - {dps: 1}
  - {dps: 0.3, support: 0.7}
  - {dps: 0.2, support: 0.8}
intent: {attempts: 3, primary_failure: whiteout, secondary_failure: crevasse}
