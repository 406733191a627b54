# After nine minutes one bolt does 650 and two do 1,300, against a DPS's 1,160 health.
# Four players in a heap need 1 s to be 5.5 m apart, and the warning is never under 3.3 s by then.
name: The Thunder Heron
id: thunder_heron
stage: 3
duration: 540
entity_type: boss_adds
arena: 18
signature:
  name: Forks
  concept: Lightning looks for everything that stands in the marsh.
  problem: Each player draws a bolt that also strikes the neighbours.
  solution: {response: spread, tank: Keep your place., dps: Find water of your own., support: Heal when they come back.}
  failure: Players who stand together take each other's bolts.
  why: Heals want the party close, and the sky wants it apart.
  patterns:
    forks: {every: 36, target: all, circle: 4, warn: 4, follow: true, pierce: true, damage: 480}
roles:
  tank: {action: Hold the heron and pick up eels., failure: They chase the support., patterns: [peck, stirring]}
  support: {action: Refill everyone between storms., failure: One bolt is enough., patterns: [sleet, forks]}
  dps: {action: Kill the eels and keep your distance., failure: The marsh fills up., patterns: [stirring, forks]}
phases:
  overcast: {goal: Stand apart., new: {stirring: 85}}
  squall: {below: 74, goal: Watch the water., new: {live_water: 45}}
  cloudburst: {below: 48, goal: Stand further apart., vary: {forks: {circle: 5.5}}}
  eye: {below: 24, goal: Go out and come in., new: {wings_up: 20}}
sustain:
  passive:
    peck: {every: 2, target: threat, line: [5, 2], damage: 100}
    sleet: {every: 13, arena: true, pierce: true, damage: 65}
  movement:
    live_water: {every: 19, target: point, count: 3, circle: 3, warn: 2.5, linger: 7, damage: 230, drain: 6}
burst:
  dps_check: false
  majors:
    spearing: {every: 33, target: farthest, line: [36, 3], warn: 2.6, damage: 1000}
    stirring: {every: 68, target: point, count: 2, warn: 3, spawn: eel}
    wings_up: {every: 48, target: self, circle: 5, warn: 2.8, damage: 700, then: wings_down}
    wings_down: {ring: [7, 36], warn: 4.5, damage: 800}
revive:
  risk: medium
  reaction: {target: reviver, circle: 5, warn: 3, follow: true, pierce: true, damage: 520}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.01}
entities:
  bosses: {heron: {hp: 134000, speed: 5.5}}
  adds:
    eel:
      role: chaser
      limit: 4
      hp: 1400
      speed: 3.2
      patterns:
        bite: {every: 2.5, target: threat, cone: [3, 60], damage: 95}
demand: {tank: 0.7, dps: 2.3, support: 1.0}
intent: {attempts: 3, primary_failure: forks, secondary_failure: spearing}
