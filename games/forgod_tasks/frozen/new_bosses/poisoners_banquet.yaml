# A toast that is left does over 1,300. With two at once and one cleanser, the second waits 6 s and takes at most 600.
name: The Poisoner's Banquet
id: poisoners_banquet
stage: 2
duration: 450
entity_type: single
arena: 14
signature:
  name: Toast
  concept: The hostess drinks to a guest, who cannot refuse.
  problem: The wine kills slowly, and makes every other wound worse.
  solution: {response: cleanse, dps: Stay in reach and take no risks., support: Cleanse before you heal.}
  failure: The guest dies at the table.
  why: Healing through it costs several times the energy of the cure.
  patterns:
    toast: {every: 28, target: non_threat, warn: 2, pierce: true, debuff: {dot: 55, vulnerable: 0.3, seconds: 24}}
roles:
  tank: {action: Keep the knife on yourself., failure: She carves a guest., patterns: [carving]}
  support: {action: Cure each toast., failure: The poison runs its course., patterns: [toast, perfume]}
  dps: {action: Keep clear of the corks and come to dinner., failure: A poisoned guest is hit., patterns: [cork, seating]}
phases:
  aperitif: {goal: Cure the toast., new: {spillage: 85}}
  main_course: {below: 68, goal: Take your seats., new: {seating: 30}}
  digestif: {below: 34, goal: Cure two at once., new: {tablecloth: 50}, vary: {toast: {count: 2, every: 32}}}
sustain:
  passive:
    carving: {every: 1.5, target: threat, cone: [3.5, 70], damage: 100}
    perfume: {every: 8, arena: true, pierce: true, damage: 85}
  movement:
    spillage: {every: 17, target: random, circle: 2.5, warn: 2, linger: 9, damage: 210}
burst:
  dps_check: false
  majors:
    cork: {every: 26, target: non_threat, line: [28, 2.5], warn: 2.2, damage: 750, then: froth}
    froth: {circle: 4, warn: 2.5, damage: 650}
    seating: {every: 52, target: point, circle: 3.5, warn: 7.5, soak: 3, fail: {damage: 850, drain: 20}}
    tablecloth: {every: 40, target: threat, cone: [10, 150], warn: 3, damage: 1000, knockback: 5}
revive:
  risk: medium
  reaction: {target: reviver, warn: 1.5, pierce: true, debuff: {dot: 60, vulnerable: 0.2, seconds: 10}}
enrage: {interval: 45, damage: 0.035, speed: 0.015, density: 0.015}
entities:
  bosses: {hostess: {hp: 106000, speed: 5}}
demand: {tank: 0.8, dps: 2.0, support: 1.2}
party:
  - {tank: 0.8, dps: 0.2}
  - {dps: 1}
  - {dps: 0.6, support: 0.4}
  - {dps: 0.2, support: 0.8}
intent: {attempts: 2, primary_failure: toast, secondary_failure: seating}
