# One DPS burst (1,390) breaks a keg, and so do 16 s of one player's shots. Six rats cost their tank 52 health a second.
# The pool assumes that an attack hits a little over two rats.
name: The Powder Rats
id: powder_rats
stage: 2
duration: 360
entity_type: swarm
arena: 15
signature:
  name: Kegs
  concept: The rats have found the ship's magazine.
  problem: They roll out several lit kegs at once.
  solution: {response: kill, tank: Keep the rats off the others., dps: Take a keg each and have a burst for it., support: Shoot the last one.}
  failure: One keg wounds everyone, and two sink the ship.
  why: A burst that is spent on the heap of rats is missing for a keg.
  patterns:
    rolling: {every: 46, target: point, count: 2, warn: 5, spawn: keg}
roles:
  tank: {action: Gather each rat as it returns., failure: They gnaw the support., patterns: [gnaw]}
  support: {action: Heal the smoke., failure: One keg is enough., patterns: [smoke]}
  dps: {action: Break the kegs and thin the heap., failure: The magazine goes up., patterns: [rolling]}
phases:
  hold: {goal: Share out the kegs., new: {tar: 65}}
  gun_deck: {below: 67, goal: Work the pump., new: {leak: 25}}
  magazine: {below: 34, goal: Break a third keg., new: {flash: 45}, vary: {rolling: {count: 3}, keg: {hp: 950, fuse: 13}}}
sustain:
  passive:
    smoke: {every: 11, arena: true, pierce: true, damage: 85}
  movement:
    tar: {every: 18, target: non_threat, circle: 2.5, warn: 2, linger: 8, damage: 190}
burst:
  dps_check: true
  majors:
    loose_cannon: {every: 27, target: non_threat, line: [30, 3.5], warn: 2.6, damage: 950, knockback: 4}
    leak: {every: 55, target: point, circle: 3, warn: 7.5, linger: 2, soak: 1, fail: {damage: 380}}
    flash: {every: 37, target: nearest, circle: 5, warn: 2.8, damage: 850}
revive:
  risk: medium
  reaction: {target: reviver, circle: 3, warn: 2, follow: true, pierce: true, damage: 450}
enrage: {interval: 40, damage: 0.03, speed: 0.015, density: 0.015}
entities:
  pool: 185000
  swarm:
    rat:
      count: 6
      hp: 4500
      speed: 4.4
      respawn: 8
      patterns:
        gnaw: {every: 2.5, target: threat, cone: [3, 45], damage: 32}
  adds: {keg: {role: bomb, limit: 3, hp: 1300, fuse: 11, fail: {damage: 700}}}
demand: {tank: 0.8, dps: 2.4, support: 0.8}
intent: {attempts: 2, primary_failure: rolling, secondary_failure: loose_cannon}
