# The default rules as they were when the tasks were released.
format: 1

clock:
  days: 60
  ticks_a_day: 12
  home_action: 1
  room: 3
  going_home: 2
  frozen_while_away: false
  max_decisions: 20000

start:
  followers: 3
  beds: 3
  stock: {food: 30, wood: 20, faith: 70, hygiene: 70}

followers:
  youngest: 10
  oldest: 25
  elder_at: 44
  dies_at: 50
  revived_at: 25
  max_loyalty: 5
  dawns_for_loyalty: 8
  talent: 50

cooking: {cost: {wood: 2}, meals_a_follower: 2}

hunger:
  consequences: true
  fatal_after: 3

hygiene:
  consequences: true
  decay: 2
  low: 40
  sickness_chance: 20
  sickness_days: 3

faith:
  consequences: true
  decay: 8
  unfed: 2
  dissenter: 2
  bedless: 1
  death: 5
  low: 30
  restored: 50
  leaves_after: 3

collapse:
  enabled: true
  dissenters: 3

crusade:
  hp: 20
  fervor: 6
  floors: 5
  width: 3
  doors: 2
  sight: 2
  press_on_heals: true

defeat: {haul: 50, faith: 10, ticks: 12}

combat: {dodge_beats: 2, dodge_recovery: 4, curse_beats: 1, fervor_a_kill: 1}

jobs:
  farm: {effects: [{add: {food: 3}}]}
  pray: {effects: [{add: {devotion: 4}}]}
  labour: {effects: [{add: {inspiration: 1}}]}

regions:
  marsh: {scale: 1}
  barrows: {scale: 1.5}
  saltworks: {scale: 2}
  observatory: {scale: 2.5}

deeds:
  sermon: {cooldown: 1, tags: [sermon], effects: [{add: {zeal: 1}, per: loyalty}, {add: {faith: 6}}]}
  clean: {cooldown: 4, tags: [clean], effects: [{add: {hygiene: 50}}]}
  gift: {cost: {gold: 15}, cooldown: 1, target: follower, effects: [{add: {loyalty: 1}}]}
  overwork: {cooldown: 1, target: adult, tags: [cruel], effects: [{boost: {work: 150}, days: 3}, {add: {age: 3}}]}

rituals:
  rally: {cost: {bones: 20}, cooldown: 3, effects: [{add: {faith: 30}}]}
  feast: {cost: {bones: 10, food: 30}, cooldown: 4,
          effects: [{add: {faith: 5, hunger: -3}}, {boost: {zeal: 70}, days: 4}]}
  sacrifice: {cost: {bones: 20}, cooldown: 12, target: follower, tags: [cruel],
              effects: [{add: {devotion: 4}, per: loyalty}, {add: {max_hp: 1}}, {kill: 1}]}
  resurrection: {cost: {bones: 20}, cooldown: 9, needs: [necrology], effects: [{revive: 1}]}
  last_rite: {cost: {bones: 10}, cooldown: 4, needs: [cull], target: elder, tags: [cruel],
              effects: [{add: {zeal: 10}, per: loyalty}, {kill: 1}]}
  war_dance: {cost: {bones: 40}, cooldown: 2, needs: [drumming], effects: [{boost: {damage: 40}, days: 3}]}

doctrines:
  honour: {pair: elders, cost: {devotion: 30}, effects: [{when: dawn, per: elder, add: {faith: 1, zeal: 2}}]}
  cull: {pair: elders, cost: {devotion: 30}, tags: [cruel]}
  sabbath: {pair: work, cost: {devotion: 30}, effects: [{boost: {faith: -30}}, {add: {max_hp: 3}}]}
  toil: {pair: work, cost: {devotion: 30}, tags: [cruel], effects: [{boost: {work: 30}}]}
  plenty: {pair: table, cost: {devotion: 30}, effects: [{boost: {food: 50}}, {add: {max_hp: 3}}]}
  ascetic: {pair: table, cost: {devotion: 30}, effects: [{boost: {zeal: 45}}]}
  plunder: {pair: war, cost: {devotion: 30}, effects: [{boost: {loot: 20}}]}
  mercy: {pair: war, cost: {devotion: 30}, effects: [{when: kill, chance: 70, add: {faith: 1}}, {boost: {harm: -5}}]}

buildings:
  hut: {cost: {wood: 12, gold: 10}, needs: [carpentry], limit: 8, slots: {bed: 2}}
  field: {cost: {wood: 12, stone: 6}, limit: 2, slots: {farm: 2}, effects: null}
  shrine: {cost: {wood: 10, stone: 15}, limit: 2, slots: {pray: 2}}
  workshop: {cost: {wood: 15, gold: 20}, limit: 2, slots: {labour: 2}}
  latrine: {cost: {wood: 20, stone: 15}, needs: [drainage], limit: 2, effects: [{boost: {hygiene: -25}}]}
  pulpit: {cost: {wood: 20, gold: 40}, needs: [rhetoric], effects: [{boost: {zeal: 35}}]}
  belfry: {cost: {stone: 35, gold: 30}, needs: [masonry], limit: 2,
           effects: [{when: dawn, add: {faith: 1}}, {boost: {harm: -4}}]}
  kitchen: {cost: {wood: 15, stone: 15}, needs: [carpentry], effects: [{when: dawn, add: {meals: 4}}]}
  ossuary: {cost: {stone: 25, gold: 25}, needs: [necrology], effects: [{boost: {bones: 20, damage: 20}}]}
  forge: {cost: {wood: 60, stone: 50, gold: 80}, needs: [smelting], limit: 4, effects: [{boost: {harm: -5}}]}

techs:
  carpentry: {cost: {devotion: 20, inspiration: 3}}
  drainage: {cost: {devotion: 25, inspiration: 4}}
  rhetoric: {cost: {devotion: 30, inspiration: 5}}
  masonry: {cost: {devotion: 35, inspiration: 6}, needs: [carpentry]}
  irrigation: {cost: {devotion: 60, inspiration: 10}, needs: [drainage], effects: [{boost: {food: 15}}]}
  drumming: {cost: {devotion: 60, inspiration: 10}, needs: [rhetoric]}
  necrology: {cost: {devotion: 60, inspiration: 10}, needs: [rhetoric]}
  smelting: {cost: {devotion: 120, inspiration: 20}, needs: [masonry]}
  herbalism: {cost: {devotion: 400, inspiration: 75}, needs: [irrigation], effects: [{add: {max_hp: 8}}]}
  pulleys: {cost: {devotion: 80, inspiration: 14}, needs: [carpentry], effects: [{boost: {work: 20}}]}
  scripture: {cost: {devotion: 180, inspiration: 35}, needs: [rhetoric], effects: [{boost: {zeal: 20}}]}
  tempering: {cost: {devotion: 360, inspiration: 70}, needs: [smelting], effects: [{boost: {damage: 25}}]}

upgrades:
  edge: {cost: {zeal: 25}, effects: [{boost: {damage: 15}}]}
  hide: {cost: {zeal: 25}, effects: [{add: {max_hp: 4}}]}
  fang: {cost: {zeal: 130}, needs: [edge], effects: [{boost: {damage: 10}}]}
  heft: {cost: {zeal: 170}, needs: [edge], effects: [{boost: {damage: 10}}]}
  sinew: {cost: {zeal: 130}, needs: [hide], effects: [{add: {max_hp: 3}}]}
  marrow: {cost: {zeal: 170}, needs: [hide], effects: [{add: {max_hp: 3}}]}
  fury: {cost: {zeal: 230}, needs: [fang], effects: [{boost: {damage: 15}}]}
  ruin: {cost: {zeal: 260}, needs: [heft], effects: [{boost: {damage: 15}}]}
  vigour: {cost: {zeal: 230}, needs: [sinew], effects: [{add: {max_hp: 4}}]}
  bulwark: {cost: {zeal: 260}, needs: [marrow], effects: [{add: {max_hp: 4}}]}
  wrath: {cost: {zeal: 310}, needs: [fury, ruin], effects: [{boost: {damage: 25}}]}
  undying: {cost: {zeal: 310}, needs: [vigour, bulwark], effects: [{add: {max_hp: 6}}]}

weapons:
  dagger: {beats: 2, damage: 7}
  sword: {beats: 3, damage: 14}
  axe: {beats: 4, damage: 20}
  hammer: {beats: 5, damage: 31}

curses:
  bolt: {cost: {fervor: 3}, target: enemy, effects: [{damage: 20}]}
  wildfire: {cost: {fervor: 3}, target: all_enemies, effects: [{damage: 16}]}
  siphon: {cost: {fervor: 3}, target: enemy, effects: [{damage: 15}, {add: {hp: 2}}]}
  thorn: {cost: {fervor: 1}, target: enemy, effects: [{damage: 9}]}

tarot:
  leech: {effects: [{when: kill, chance: 75, add: {hp: 3}}]}
  whetstone: {effects: [{boost: {damage: 20}}]}
  tortoise: {effects: [{boost: {harm: -8}}]}
  oak: {effects: [{add: {max_hp: 5}}]}
  spring: {effects: [{when: room, add: {hp: 3}}]}
  candle: {effects: [{when: room, add: {fervor: 2}}]}
  magpie: {effects: [{boost: {loot: 30}}]}
  gravedigger: {effects: [{when: kill, add: {bones: 1, gold: 2, stone: 1}}]}
  echo: {effects: [{when: strike, chance: 35, damage: 6}]}
  hailstorm: {target: all_enemies, effects: [{when: room, damage: 6}]}
  gambler: {effects: [{boost: {damage: 45, harm: 5}}]}
  herald: {effects: [{when: kill, add: {faith: 1, devotion: 2}}]}

enemies:
  zealot: {hp: 14, damage: 2, windup: [3, 7], loot: {bones: 2}}
  cutpurse: {hp: 7, damage: 1, windup: [2, 4], loot: {bones: 1, gold: 2}}
  hound: {hp: 10, damage: 2, windup: [2, 6], loot: {bones: 2}}
  slinger: {hp: 12, damage: 2, windup: [4, 6], loot: {bones: 2}}
  flagellant: {hp: 20, damage: 2, windup: [3, 6], loot: {bones: 3}}
  pikeman: {hp: 21, damage: 3, windup: [5, 8], loot: {bones: 3}}
  bell_ringer: {hp: 28, damage: 4, windup: [6, 9], loot: {bones: 4}}
  ogre: {hp: 45, damage: 4, windup: [4, 8], loot: {bones: 5}}

bosses:
  gaoler: {region: marsh, hp: 100, blows: [4, 2, 6], windup: [3, 7],
           loot: {bones: 6, gold: 10}, effects: [{recruit: 1}, {draw: 1}]}
  eel_wife: {region: marsh, hp: 110, blows: [2, 3, 4], windup: [2, 6],
             loot: {bones: 6, gold: 10}, effects: [{recruit: 1}, {draw: 1}]}
  reed_king: {region: marsh, hp: 130, blows: [5, 7], windup: [4, 8],
              loot: {bones: 6, gold: 10}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  sexton: {region: barrows, hp: 115, blows: [4, 2, 7], windup: [3, 7],
           loot: {bones: 8, gold: 12}, effects: [{recruit: 1}, {draw: 1}]}
  mole_abbot: {region: barrows, hp: 125, blows: [2, 3, 4], windup: [2, 6],
               loot: {bones: 8, gold: 12}, effects: [{recruit: 1}, {draw: 1}]}
  pale_stag: {region: barrows, hp: 150, blows: [6, 8], windup: [4, 8],
              loot: {bones: 8, gold: 20}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  tallyman: {region: saltworks, hp: 135, blows: [5, 2, 7], windup: [3, 7],
             loot: {bones: 10, gold: 14}, effects: [{recruit: 1}, {draw: 1}]}
  brine_twins: {region: saltworks, hp: 145, blows: [2, 4, 5], windup: [2, 6],
                loot: {bones: 10, gold: 14}, effects: [{recruit: 1}, {draw: 1}]}
  white_ox: {region: saltworks, hp: 180, blows: [6, 9], windup: [4, 8],
             loot: {bones: 10, gold: 30}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  lens_grinder: {region: observatory, hp: 160, blows: [5, 3, 8], windup: [3, 7],
                 loot: {bones: 12, gold: 16}, effects: [{recruit: 1}, {draw: 1}]}
  owl_regent: {region: observatory, hp: 165, blows: [3, 4, 5], windup: [2, 6],
               loot: {bones: 12, gold: 16}, effects: [{recruit: 1}, {draw: 1}]}
  false_dawn: {region: observatory, hp: 220, blows: [7, 9], windup: [4, 8], loot: {bones: 12, gold: 16}}

rooms:
  ambush: {kind: combat, weight: 5, enemies: [zealot, zealot], effects: [{add: {gold: 5}}, {draw: 1, chance: 30}]}
  kennel: {kind: combat, weight: 3, enemies: [hound, hound, cutpurse],
           effects: [{add: {gold: 4, wood: 4}}, {draw: 1, chance: 30}]}
  picket: {kind: combat, weight: 3, enemies: [pikeman, slinger, slinger],
           effects: [{add: {gold: 4, stone: 4}}, {draw: 1, chance: 30}]}
  procession: {kind: combat, weight: 3, enemies: [bell_ringer, flagellant],
               effects: [{add: {gold: 8}}, {draw: 1, chance: 30}]}
  den: {kind: combat, weight: 2, enemies: [ogre, hound], effects: [{add: {gold: 4, wood: 4}}, {draw: 1, chance: 30}]}
  grove: {kind: resource, weight: 2, effects: [{add: {wood: 15, stone: 8}}]}
  quarry: {kind: resource, weight: 1, effects: [{add: {wood: 6, stone: 14}}]}
  pedlar:
    kind: shop
    weight: 2
    options:
      salve: {cost: {gold: 12}, effects: [{add: {hp: 12}}]}
      card: {cost: {gold: 12}, effects: [{draw: 1}]}
      rations: {cost: {gold: 12}, effects: [{add: {food: 25}}]}
  cage: {kind: event, weight: 1, options: {free: {cost: {hp: 3}, effects: [{recruit: 1}]}}}
  card_reader: {kind: event, weight: 1, options: {listen: {effects: [{draw: 1}]},
                                                  bleed: {cost: {hp: 4}, effects: [{draw: 2}]}}}
  debtor: {kind: event, weight: 1, options: {ransom: {cost: {gold: 12}, effects: [{recruit: 1}]},
                                             rob: {tags: [cruel], effects: [{add: {gold: 9}}]}}}
  well: {kind: event, weight: 1, options: {drink: {effects: [{add: {hp: 5}}]}, gaze: {effects: [{add: {fervor: 6}}]}}}
  old_grave: {kind: event, weight: 1, options: {tend: {effects: [{add: {faith: 6}}]},
                                                dig: {effects: [{add: {bones: 10, faith: -3}}]}}}
  wreck: {kind: event, weight: 1, options: {timber: {effects: [{add: {wood: 12}}]},
                                            stores: {effects: [{add: {food: 12}}]}}}

achievements: {flock: 8, multitude: 12, techs: 6, upgrades: 6, loyalty: 5, day: 30}

value: {bosses: 0.5, victory: 0.25, days_left: 0.25}

restriction:
  bans: []
  forced: []
  weapon: null
  curse: null
  card: null
  reroll_for: null
  stay_home: 0
  leave_after: 0
  until_day: 1000
  blind_to_loadout: false
