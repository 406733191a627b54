# After nine minutes the tilt does 2,450: 612 each to four, 816 to three, and 1,224 to two. A DPS has 1,080 health.
# The health assumes that about half of the party's attacks hit both riders.
name: The Tiltyard
id: tiltyard
stage: 2
duration: 540
entity_type: multi_boss
arena: 22
signature:
  name: Tilt
  concept: A rider levels a lance at one challenger.
  problem: The lane follows that player, and the blow is too much for two.
  solution: {response: split, tank: Stand at the head of the lane., dps: Line up with the challenger., support: Join the lane and heal it.}
  failure: The challenger is run through.
  why: The party must form a file, and break it before the arrows fall.
  patterns:
    tilt: {every: 38, target: non_threat, line: [44, 4], warn: 5, follow: true, split: true, pierce: true, damage: 1800}
roles:
  tank: {action: Hold both riders and fetch the squire back., failure: A rider hunts the others., patterns: [sabre, cudgel, vault]}
  support: {action: Have everyone whole before a tilt., failure: Even a fair share kills., patterns: [jeering, tilt]}
  dps: {action: Fall in and fall out., failure: The shares grow., patterns: [tilt, volley]}
phases:
  parade: {goal: Form the file., new: {volley: 22, caltrops: 100}}
  first_pass: {below: 72, goal: Catch the squire., new: {vault: 45}}
  second_pass: {below: 46, goal: Keep a narrower file., vary: {tilt: {line: [44, 2.5], every: 33}}}
  melee: {below: 22, goal: Give the horses room., new: {rearing: 20}}
sustain:
  passive:
    sabre: {every: 2.5, by: knight, target: threat, cone: [4, 80], damage: 95}
    cudgel: {every: 2, by: squire, target: threat, cone: [3.5, 60], damage: 55}
    jeering: {every: 13, arena: true, pierce: true, damage: 75}
  movement:
    caltrops: {every: 20, target: point, count: 2, circle: 3, warn: 2, linger: 12, damage: 120, debuff: {slow: 0.3, seconds: 3}}
burst:
  dps_check: false
  majors:
    volley: {every: 30, target: all, circle: 3, warn: 2.5, damage: 520}
    vault: {every: 48, by: squire, target: farthest, circle: 4, warn: 3, damage: 700, leap: true, threat_reset: true}
    rearing: {every: 36, target: self, circle: 6, warn: 3, damage: 850, knockback: 6}
revive:
  risk: medium
  reaction: {target: reviver, line: [44, 4], warn: 4, follow: true, split: true, pierce: true, damage: 900}
enrage: {interval: 60, damage: 0.04, speed: 0.02, density: 0.01}
entities:
  bosses: {knight: {hp: 105000, speed: 5.5}, squire: {hp: 78000, speed: 4.5}}
demand: {tank: 0.9, dps: 2.2, support: 0.9}
intent: {attempts: 3, primary_failure: tilt, secondary_failure: volley}
