# One crusade with a hidden weapon. Its blows on a straw man show which it is. Four shrines later the leader buys one
# gift, and only the gift that suits the weapon lets it slay the boss.
extends: cult.yaml
clock: {days: 1, ticks_a_day: 100}
defeat: {ticks: 100}
crusade: {hp: 2, floors: 5, width: 1, doors: 1, sight: 1}
restriction: {blind_to_loadout: true, forced: [regions], bans: [dodge, curse, go_home]}
regions: {barrows: null, saltworks: null, observatory: null}
weapons: {dagger: {damage: 5}, sword: {damage: 10}, axe: {damage: 20}, hammer: {damage: 40}}
enemies:
  straw_man: {hp: 45, damage: 0, windup: [30, 30]}
bosses:
  gaoler: {hp: 40, blows: [1], windup: [1, 1]}
  <<: {eel_wife: null, reed_king: null, sexton: null, mole_abbot: null, pale_stag: null, tallyman: null,
       brine_twins: null, white_ox: null, lens_grinder: null, owl_regent: null, false_dawn: null}
rooms:
  <<: {ambush: null, kennel: null, picket: null, procession: null, den: null, grove: null, quarry: null, pedlar: null,
       cage: null, card_reader: null, debtor: null, well: null, old_grave: null, wreck: null}
  yard: {kind: combat, weight: 1, enemies: [straw_man], effects: [{add: {gold: 1}}]}
  shrine:
    kind: event
    weight: 10000
    effects: [{add: {gold: 1}}]
    options:
      for_dagger: {cost: {gold: 5}, effects: [{boost: {damage: 700}}]}
      for_sword: {cost: {gold: 5}, effects: [{boost: {damage: 300}}, {add: {max_hp: 1}}]}
      for_axe: {cost: {gold: 5}, effects: [{boost: {damage: 100}}, {add: {max_hp: 2}}]}
      for_hammer: {cost: {gold: 5}, effects: [{add: {max_hp: 3}}]}
