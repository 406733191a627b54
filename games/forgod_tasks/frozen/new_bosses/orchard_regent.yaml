# A graft returns 240 health a second, against the party's 304. Cut down in about 10 s, grafts and scarecrows leave
# some 170 a second for the Regent.
name: The Orchard Regent
id: orchard_regent
stage: 3
duration: 660
entity_type: boss_adds
arena: 19
signature:
  name: Grafting
  concept: The Regent plants a cutting of herself.
  problem: It feeds her from anywhere in the orchard.
  solution: {response: kill, tank: Keep her busy., dps: Leave her and cut it down., support: Stay in reach of both.}
  failure: She regrows as fast as she is cut.
  why: No fuse hurries the party, so it must see the cost of waiting for itself.
  patterns:
    grafting: {every: 56, target: point, warn: 4, spawn: graft}
roles:
  tank: {action: Hold her and leave the scythe's arc., failure: She lashes the others., patterns: [switch, scythe]}
  support: {action: Heal the pollen and free the rooted., failure: The thorns find them weak., patterns: [pollen, roots]}
  dps: {action: Fell grafts and scarecrows., failure: The fight never ends., patterns: [grafting, staking]}
phases:
  blossom: {goal: Cut the grafts., new: {windfall: 100}}
  fruit: {below: 78, goal: Fell the scarecrow., new: {staking: 35}}
  harvest: {below: 52, goal: Cut sooner., new: {roots: 70}, vary: {grafting: {every: 48}}}
  frost: {below: 24, goal: Shelter under the boughs., new: {leaf_fall: 35}}
sustain:
  passive:
    switch: {every: 2, target: threat, cone: [4.5, 70], damage: 140}
    pollen: {every: 9, arena: true, pierce: true, damage: 105}
  movement:
    windfall: {every: 15, target: random, count: 2, circle: 3, warn: 2, damage: 520}
burst:
  dps_check: false
  majors:
    scythe: {every: 28, target: random, cone: [20, 60], warn: 3.2, damage: 1150}
    staking: {every: 85, target: non_threat, warn: 3, spawn: scarecrow}
    roots: {every: 44, target: non_threat, circle: 4, warn: 2.5, damage: 300, debuff: {slow: 0.5, seconds: 6}, then: thorns}
    thorns: {circle: 5, warn: 3.5, damage: 950}
    leaf_fall: {every: 42, target: self, ring: [8, 38], warn: 5.5, damage: 950}
revive:
  risk: medium
  reaction: {target: reviver, warn: 2, pierce: true, damage: 300, debuff: {dot: 55, seconds: 8}}
enrage: {interval: 60, damage: 0.04, speed: 0.015, density: 0.01}
entities:
  bosses: {regent: {hp: 114000, speed: 4}}
  adds:
    graft:
      role: healer
      limit: 2
      hp: 2600
      speed: 0
      patterns:
        sap: {every: 5, arena: true, heal: 1200}
    scarecrow:
      role: guard
      limit: 1
      hp: 2200
      speed: 0
      patterns:
        vigil: {every: 4, circle: 12, guard: 0.5}
demand: {tank: 0.7, dps: 2.5, support: 0.8}
intent: {attempts: 2, primary_failure: scythe, secondary_failure: thorns}
