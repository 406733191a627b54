name: Ebb and Flood
id: ebb_and_flood
stage: 3
duration: 600
entity_type: multi_boss
arena: 20
signature:
  name: Confluence
  concept: Two tides share one sea.
  problem: Together they heal.
  solution: {response: separate, tank: Hold them apart., support: Stand between the tanks.}
  failure: Progress is undone.
  why: Two tanks must agree on the floor.
  patterns:
    confluence: {every: 5, by: ebb, target: self, circle: 9, heal: 6000}
roles:
  tank: {action: Take one tide each., failure: They meet., patterns: [undertow, breaker, confluence]}
  support: {action: Keep both tanks up., failure: One falls and its tide runs loose., patterns: [spray, brine]}
  dps: {action: Pop each waterspout., failure: It sweeps the arena., patterns: [upwelling]}
phases:
  low_tide: {goal: Part them., new: {pools: 100}}
  rising: {below: 75, goal: Man the sluice., new: {sluice: 50}}
  spring_tide: {below: 50, goal: Part them further., new: {brine: 100}, vary: {confluence: {circle: 12}}}
  storm: {below: 25, goal: Mind the bore., new: {bore: 50}}
sustain:
  passive:
    undertow: {every: 2, by: ebb, target: threat, cone: [4, 90], damage: 80}
    breaker: {every: 2, by: flood, target: threat, cone: [4, 90], damage: 35}
    spray: {every: 10, arena: true, pierce: true, damage: 70}
    brine: {every: 30, target: non_threat, debuff: {dot: 40, seconds: 20}}
  movement:
    pools: {every: 14, by: ebb, target: random, circle: 3, warn: 2, linger: 12, damage: 240}
burst:
  dps_check: true
  majors:
    upwelling: {every: 70, target: point, warn: 6, spawn: waterspout}
    riptide: {every: 15, by: flood, target: threat, pierce: true, damage: 1180}
    sluice: {every: 45, target: point, circle: 3, warn: 8, soak: 1, fail: {damage: 1000}}
    bore: {every: 30, by: flood, target: farthest, line: [40, 4], warn: 3, damage: 700}
revive:
  risk: medium
  reaction: {target: reviver, circle: 3, warn: 3, follow: true, split: true, pierce: true, damage: 1000}
enrage: {interval: 60, damage: 0.05, speed: 0.02, density: 0.02}
entities:
  pool: 190000
  bosses: {ebb: {speed: 5}, flood: {speed: 5}}
  adds: {waterspout: {role: bomb, limit: 1, hp: 3100, fuse: 7, fail: {damage: 1400}}}
demand: {tank: 1.2, dps: 1.9, support: 0.9}
intent: {attempts: 2, primary_failure: upwelling, secondary_failure: riptide}
