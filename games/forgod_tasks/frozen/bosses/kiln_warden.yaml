name: The Kiln Warden
id: kiln_warden
stage: 2
duration: 600
entity_type: single
arena: 17
signature:
  name: Furnace
  concept: The Warden opens its furnace door.
  problem: The fire follows the tank, reaches the wall, and burns on.
  solution: {response: face, tank: "Face it outward, block, and step out.", dps: Stay behind it.}
  failure: The party burns.
  why: Where the boss looks decides how much floor is left.
  patterns:
    furnace: {every: 40, target: threat, cone: [30, 70], warn: 3, follow: true, pierce: true, linger: 10, damage: 1150}
roles:
  tank: {action: Keep its back to the party., failure: The clamp takes someone else., patterns: [tongs, clamp, furnace]}
  support: {action: Heal the heat and cleanse scalds., failure: Attrition., patterns: [heat, scald]}
  dps: {action: Crack each urn before it bursts., failure: Shards hit everyone., patterns: [firing]}
phases:
  kindle: {goal: Meet the furnace., new: {embers: 100}}
  stoke: {below: 75, goal: Tend the flue., new: {flue: 50}}
  glaze: {below: 50, goal: Keep the floor., new: {scald: 100}, vary: {furnace: {cone: [30, 110], linger: 14}}}
  white_heat: {below: 25, goal: Stay close., new: {bellows: 50}}
sustain:
  passive:
    tongs: {every: 2, target: threat, cone: [4, 90], damage: 40}
    heat: {every: 8, arena: true, pierce: true, damage: 80}
    scald: {every: 25, target: non_threat, debuff: {dot: 40, seconds: 20}}
  movement:
    embers: {every: 14, target: random, circle: 3, warn: 2, linger: 12, damage: 220}
burst:
  dps_check: true
  majors:
    clamp: {every: 15, target: threat, pierce: true, damage: 1150}
    firing: {every: 70, target: point, warn: 5, spawn: urn}
    flue: {every: 45, target: point, circle: 3, warn: 9, soak: 2, fail: {damage: 700}}
    bellows: {every: 35, target: self, ring: [6, 40], warn: 3.5, damage: 900}
revive:
  risk: medium
  reaction: {target: reviver, circle: 3, warn: 3, follow: true, split: true, pierce: true, damage: 1200}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.03}
entities:
  bosses: {warden: {hp: 172000, speed: 5}}
  adds: {urn: {role: bomb, limit: 1, hp: 3600, fuse: 8, fail: {damage: 1200}}}
demand: {tank: 0.8, dps: 2.4, support: 0.8}
intent: {attempts: 2, primary_failure: firing, secondary_failure: furnace}
