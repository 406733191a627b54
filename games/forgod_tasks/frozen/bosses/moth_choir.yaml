name: The Moth Choir
id: moth_choir
stage: 4
duration: 600
entity_type: swarm
arena: 20
signature:
  name: Dive
  concept: The choir takes one player for a flame.
  problem: The whole dive lands on that player.
  solution: {response: split, tank: Come if you are needed., dps: Gather on the marked player., support: Heal the huddle.}
  failure: That player dies.
  why: The party must close up and open out again.
  patterns:
    dive: {every: 35, target: non_threat, circle: 3, warn: 4, follow: true, split: true, pierce: true, damage: 2250}
roles:
  tank: {action: Hold the precentor and gather the moths., failure: They eat the backline., patterns: [nibble, solo]}
  support: {action: Heal the drone and cleanse scales., failure: Attrition., patterns: [drone, scales]}
  dps: {action: Cut each cocoon open., failure: It hatches over everyone., patterns: [spinning]}
phases:
  dusk: {goal: Meet the dive., new: {dust: 100}}
  lamplight: {below: 75, goal: Shade the lantern., new: {lantern: 50}}
  midnight: {below: 50, goal: Close up tighter., new: {scales: 100}, vary: {dive: {circle: 2.5, every: 28}}}
  last_candle: {below: 25, goal: Part after each dive., new: {wingbeat: 50}}
sustain:
  passive:
    drone: {every: 10, arena: true, pierce: true, damage: 90}
    scales: {every: 25, target: random, debuff: {dot: 45, seconds: 20}}
  movement:
    dust: {every: 14, target: random, circle: 3, warn: 2, linger: 12, damage: 260}
burst:
  dps_check: true
  majors:
    solo: {every: 22, target: threat, pierce: true, damage: 1260}
    spinning: {every: 70, target: point, warn: 6, spawn: cocoon}
    lantern: {every: 50, target: point, circle: 3, warn: 9, soak: 2, fail: {damage: 850}}
    wingbeat: {every: 35, target: farthest, cone: [25, 50], warn: 3, damage: 700, knockback: 5}
revive:
  risk: high
  reaction: {target: reviver, circle: 3, warn: 3, follow: true, split: true, pierce: true, damage: 2800}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.02}
entities:
  pool: 550000
  bosses: {precentor: {speed: 4.5}}
  swarm:
    moth:
      count: 5
      hp: 6000
      speed: 4.5
      respawn: 6
      patterns:
        nibble: {every: 2, target: threat, cone: [3, 40], damage: 30}
  adds: {cocoon: {role: bomb, limit: 1, hp: 4800, fuse: 7, fail: {damage: 1400}}}
demand: {tank: 0.9, dps: 2.3, support: 0.8}
intent: {attempts: 2, primary_failure: spinning, secondary_failure: dive}
