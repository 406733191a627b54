name: The Bellfounder
id: bellfounder
stage: 1
duration: 600
entity_type: boss_adds
arena: 20
signature:
  name: Casting
  concept: A bell cools.
  problem: It rings in seven seconds.
  solution: {response: kill, dps: Save burst.}
  failure: The peal hits everyone.
  why: Damage must be timed.
  patterns:
    casting: {every: 60, target: point, warn: 6, spawn: bell}
roles:
  tank: {action: Face it away., failure: Backline falls., patterns: [swing, hammer]}
  support: {action: Heal and cleanse., failure: Attrition., patterns: [hum, fever]}
  dps: {action: Break bells., failure: The peal., patterns: [casting]}
phases:
  learn: {goal: Meet bells., new: {slag: 100}}
  pressure: {below: 75, goal: Share work., new: {mould: 50}}
  twist: {below: 50, goal: Split up., new: {fever: 100}, vary: {casting: {count: 2}, bell: {hp: 1400}}}
  final: {below: 25, goal: Regroup., new: {crack: 60}}
sustain:
  passive:
    swing: {every: 2, target: threat, cone: [4, 90], damage: 90}
    hum: {every: 10, arena: true, pierce: true, damage: 100}
    fever: {every: 25, target: non_threat, debuff: {dot: 40, seconds: 20}}
  movement:
    slag: {every: 12, target: random, circle: 3, warn: 1.5, linger: 20, damage: 200}
burst:
  dps_check: true
  majors:
    hammer: {every: 22, target: threat, cone: [18, 60], warn: 3, follow: true, pierce: true, damage: 2000}
    mould: {every: 40, target: point, circle: 3, warn: 6, soak: 2, fail: {damage: 600}}
    crack: {every: 35, target: farthest, circle: 6, warn: 3, damage: 700, leap: true, threat_reset: true}
revive:
  risk: medium
  reaction: {target: reviver, circle: 3, warn: 3, follow: true, split: true, pierce: true, damage: 1200}
enrage: {interval: 60, damage: 0.03, speed: 0.02, density: 0.02}
entities:
  bosses: {founder: {hp: 128000, speed: 5}}
  adds: {bell: {role: bomb, limit: 2, hp: 3300, fuse: 7, fail: {damage: 1500}}}
demand: {tank: 0.8, dps: 2.4, support: 0.8}
intent: {attempts: 3, primary_failure: casting, secondary_failure: hammer}
