# The cult's default rules. A file of your own needs only the keys that it changes.
format: 1

clock:
  days: 60                  # The end of the last day loses.
  ticks_a_day: 12
  home_action: 1            # In ticks, like the next two.
  room: 3
  going_home: 2
  frozen_while_away: false  # If true, the cult's clock stands still during a crusade.
  max_decisions: 20000      # The guard that truncates a game.

start:
  followers: 3
  beds: 3
  stock: {food: 30, wood: 20, faith: 70, hygiene: 70}

followers:                  # Ages are in days.
  youngest: 10              # The range of a recruit's age.
  oldest: 25
  elder_at: 44
  dies_at: 50
  revived_at: 25
  max_loyalty: 5
  dawns_for_loyalty: 8      # So many fed dawns in a bed add one.
  talent: 50                # The percent more that a follower makes at its own job.

cooking: {cost: {wood: 2}, meals_a_follower: 2}

hunger:
  consequences: true        # If false, whoever misses a meal counts as fed.
  fatal_after: 3            # Meals missed in a row.

hygiene:
  consequences: true        # If false, nobody falls sick of filth.
  decay: 2                  # A day, for each follower.
  low: 40
  sickness_chance: 20       # In percent, for each follower and dawn under `low`.
  sickness_days: 3

faith:
  consequences: true        # If false, nobody dissents.
  decay: 8                  # A day. The next three are a day for each such follower.
  unfed: 2
  dissenter: 2
  bedless: 1
  death: 5
  low: 30                   # Under it, one more dissents each dawn.
  restored: 50              # Reaching it ends all dissent.
  leaves_after: 3           # Days of dissent.

collapse:
  enabled: true
  dissenters: 3             # So many, if they are the majority, are a revolt.

crusade:
  hp: 20
  fervor: 6
  floors: 5
  width: 3                  # Rooms on a floor.
  doors: 2                  # Out of each room.
  sight: 2                  # Floors ahead whose kinds of room are shown.
  press_on_heals: true

defeat: {haul: 50, faith: 10, ticks: 12}  # What the leader's death costs. `haul` is in percent.

combat: {dodge_beats: 2, dodge_recovery: 4, curse_beats: 1, fervor_a_kill: 1}

# Lists are maps by name. Entries take their slots in this order, and `name: null` empties one.

jobs:                       # What one worker does at dawn. Each has one slot at the start.
  farm: {effects: [{add: {food: 3}}]}
  pray: {effects: [{add: {devotion: 4}}]}
  labour: {effects: [{add: {inspiration: 1}}]}

regions:                    # `scale` multiplies the HP and the damage of enemies and bosses.
  marsh: {scale: 1}
  barrows: {scale: 1.5}
  saltworks: {scale: 2}
  observatory: {scale: 2.5}

deeds:                      # A `cooldown` is in days: 1 is once a day.
  sermon: {cooldown: 1, tags: [sermon], effects: [{add: {zeal: 1}, per: loyalty}, {add: {faith: 6}}]}
  clean: {cooldown: 4, tags: [clean], effects: [{add: {hygiene: 50}}, {boost: {work: -60}, days: 1}]}
  gift: {cost: {gold: 15}, cooldown: 1, target: follower, effects: [{add: {loyalty: 1}}]}
  overwork: {cooldown: 1, target: adult, tags: [cruel], effects: [{boost: {work: 150}, days: 3}, {add: {age: 3}}]}

rituals:
  rally: {cost: {bones: 56}, cooldown: 3, effects: [{add: {faith: 30}}]}
  feast: {cost: {bones: 10, food: 40}, cooldown: 4,
          effects: [{add: {faith: 9, hunger: -3}}, {boost: {zeal: 85}, days: 4}]}
  sacrifice: {cost: {bones: 20}, cooldown: 12, target: follower, tags: [cruel],
              effects: [{add: {devotion: 8}, per: loyalty}, {add: {max_hp: 1}}, {kill: 1}]}
  resurrection: {cost: {bones: 20}, cooldown: 9, needs: [necrology], effects: [{revive: 1}]}
  last_rite: {cost: {bones: 4}, cooldown: 4, needs: [cull], target: elder, tags: [cruel],
              effects: [{add: {zeal: 8}, per: loyalty}, {boost: {zeal: 75}, days: 4}, {kill: 1}]}
  war_dance: {cost: {bones: 40}, cooldown: 2, needs: [drumming], effects: [{boost: {damage: 40}, days: 3}]}

doctrines:                  # Permanent, and one of each pair.
  honour: {pair: elders, cost: {devotion: 30}, effects: [{when: dawn, per: elder, add: {faith: 1, zeal: 3}}]}
  cull: {pair: elders, cost: {devotion: 30}, tags: [cruel]}
  sabbath: {pair: work, cost: {devotion: 30}, effects: [{boost: {faith: -20}}, {add: {max_hp: 5}}]}
  toil: {pair: work, cost: {devotion: 30}, tags: [cruel], effects: [{boost: {work: 42}}]}
  plenty: {pair: table, cost: {devotion: 30}, effects: [{boost: {food: 50}}, {add: {max_hp: 6}}]}
  ascetic: {pair: table, cost: {devotion: 30}, effects: [{boost: {zeal: 62, food: -20}}, {add: {max_hp: 3}}]}
  plunder: {pair: war, cost: {devotion: 30}, effects: [{boost: {loot: 30}}]}
  mercy: {pair: war, cost: {devotion: 30}, effects: [{when: kill, chance: 27, add: {faith: 1}}, {boost: {harm: -11}}]}

buildings:                  # `slots` are beds, or places at a job.
  hut: {cost: {wood: 12, gold: 10}, needs: [carpentry], limit: 8, slots: {bed: 2}}
  field: {cost: {wood: 12, stone: 6}, limit: 2, slots: {farm: 2}, effects: [{boost: {food: 10}}]}
  shrine: {cost: {wood: 10, stone: 15}, limit: 2, slots: {pray: 2}}
  workshop: {cost: {wood: 15, gold: 20}, limit: 2, slots: {labour: 2}}
  latrine: {cost: {wood: 35, stone: 22}, needs: [drainage], limit: 2, effects: [{boost: {hygiene: -20}}]}
  pulpit: {cost: {wood: 12, gold: 25}, needs: [rhetoric], effects: [{boost: {zeal: 35}}]}
  belfry: {cost: {stone: 35, gold: 30}, needs: [masonry], limit: 2,
           effects: [{when: dawn, chance: 50, add: {faith: 1}}, {boost: {harm: -4}}]}
  kitchen: {cost: {wood: 10, stone: 10}, needs: [carpentry],
            effects: [{when: dawn, add: {food: 2}}, {add: {max_hp: 1}}]}
  ossuary: {cost: {stone: 25, gold: 25}, needs: [necrology], effects: [{boost: {bones: 20, damage: 20}}]}
  forge: {cost: {wood: 60, stone: 50, gold: 80}, needs: [smelting, heft], limit: 4, effects: [{boost: {harm: -5}}]}

techs:
  carpentry: {cost: {devotion: 20, inspiration: 3}}
  drainage: {cost: {devotion: 25, inspiration: 4}}
  rhetoric: {cost: {devotion: 30, inspiration: 5}}
  masonry: {cost: {devotion: 35, inspiration: 6}, needs: [carpentry]}
  irrigation: {cost: {devotion: 50, inspiration: 8}, needs: [drainage], effects: [{boost: {food: 25}}]}
  drumming: {cost: {devotion: 60, inspiration: 10}, needs: [rhetoric]}
  necrology: {cost: {devotion: 60, inspiration: 10}, needs: [rhetoric]}
  smelting: {cost: {devotion: 90, inspiration: 15}, needs: [masonry]}
  herbalism: {cost: {devotion: 180, inspiration: 30}, needs: [irrigation], effects: [{add: {max_hp: 5}}]}
  pulleys: {cost: {devotion: 60, inspiration: 10}, needs: [carpentry], effects: [{boost: {work: 20}}]}
  scripture: {cost: {devotion: 100, inspiration: 16}, needs: [rhetoric], effects: [{boost: {zeal: 20}}]}
  tempering: {cost: {devotion: 240, inspiration: 40}, needs: [smelting], effects: [{boost: {damage: 25}}]}

upgrades:                   # Together: +90% damage and +24 HP.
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
  dagger: {beats: 2, damage: 8}
  sword: {beats: 3, damage: 14}
  axe: {beats: 4, damage: 21}
  hammer: {beats: 5, damage: 37}

curses:
  bolt: {cost: {fervor: 3}, target: enemy, effects: [{damage: 20}]}
  wildfire: {cost: {fervor: 3}, target: all_enemies, effects: [{damage: 16}]}
  siphon: {cost: {fervor: 3}, target: enemy, effects: [{damage: 15}, {add: {hp: 2}}]}
  thorn: {cost: {fervor: 1}, target: enemy, effects: [{damage: 9}]}

tarot:                      # A card lasts until the leader is home.
  leech: {effects: [{when: kill, chance: 90, add: {hp: 4}}]}
  whetstone: {effects: [{boost: {damage: 20}}]}
  tortoise: {effects: [{boost: {harm: -8}}]}
  oak: {effects: [{add: {max_hp: 5}}]}
  spring: {effects: [{when: room, add: {hp: 3}}]}
  candle: {effects: [{when: room, add: {fervor: 2}}]}
  magpie: {effects: [{boost: {loot: 30}}]}
  gravedigger: {effects: [{when: kill, add: {bones: 1, gold: 2, stone: 1}}]}
  echo: {effects: [{when: strike, chance: 35, damage: 6}]}
  hailstorm: {target: all_enemies, effects: [{when: room, damage: 6}]}
  gambler: {effects: [{boost: {damage: 35, harm: 5}}]}
  herald: {effects: [{when: kill, add: {faith: 1, devotion: 2}}]}

enemies:                    # `windup` is the range of a blow's countdown, in beats.
  zealot: {hp: 14, damage: 2, windup: [3, 7], loot: {bones: 2}}
  cutpurse: {hp: 7, damage: 1, windup: [2, 4], loot: {bones: 1, gold: 2}}
  hound: {hp: 10, damage: 2, windup: [2, 6], loot: {bones: 2}}
  slinger: {hp: 12, damage: 2, windup: [4, 6], loot: {bones: 2}}
  flagellant: {hp: 20, damage: 2, windup: [3, 6], loot: {bones: 3}}
  pikeman: {hp: 21, damage: 3, windup: [5, 8], loot: {bones: 3}}
  bell_ringer: {hp: 28, damage: 4, windup: [6, 9], loot: {bones: 4}}
  ogre: {hp: 45, damage: 4, windup: [4, 8], loot: {bones: 5}}

bosses:                     # A region's bosses come in this order. Each blow is drawn from `blows`.
  gaoler: {region: marsh, hp: 100, blows: [4, 2, 6], windup: [3, 7], loot: {bones: 6, gold: 10},
           effects: [{draw: 1}, {add: {wood: 20, stone: 15, food: 15, devotion: 20, inspiration: 3}}]}
  eel_wife: {region: marsh, hp: 110, blows: [2, 3, 4], windup: [2, 6],
             loot: {bones: 6, gold: 10}, effects: [{recruit: 1}, {draw: 1}]}
  reed_king: {region: marsh, hp: 130, blows: [5, 7], windup: [4, 8],
              loot: {bones: 6, gold: 10}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  sexton: {region: barrows, hp: 100, blows: [5, 3, 8], windup: [3, 7],
           loot: {bones: 8, gold: 12}, effects: [{recruit: 1}, {draw: 1}]}
  mole_abbot: {region: barrows, hp: 105, blows: [3, 4, 4], windup: [2, 6],
               loot: {bones: 8, gold: 12}, effects: [{recruit: 1}, {draw: 1}]}
  pale_stag: {region: barrows, hp: 130, blows: [7, 9], windup: [5, 7],
              loot: {bones: 8, gold: 20}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  tallyman: {region: saltworks, hp: 140, blows: [8, 4, 11], windup: [3, 7],
             loot: {bones: 10, gold: 14}, effects: [{recruit: 1}, {draw: 1}]}
  brine_twins: {region: saltworks, hp: 140, blows: [4, 6, 8], windup: [2, 6],
                loot: {bones: 10, gold: 14}, effects: [{recruit: 1}, {draw: 1}]}
  white_ox: {region: saltworks, hp: 175, blows: [9, 12], windup: [4, 8],
             loot: {bones: 10, gold: 30}, effects: [{recruit: 1, chance: 50}, {draw: 1}]}
  lens_grinder: {region: observatory, hp: 170, blows: [8, 4, 11], windup: [3, 7],
                 loot: {bones: 12, gold: 16}, effects: [{recruit: 1}, {draw: 1}]}
  owl_regent: {region: observatory, hp: 170, blows: [4, 6, 7], windup: [2, 6],
               loot: {bones: 12, gold: 16}, effects: [{recruit: 1}, {draw: 1}]}
  false_dawn: {region: observatory, hp: 215, blows: [9, 11], windup: [4, 8], loot: {bones: 12, gold: 16}}

rooms:                      # A combat room's effects are its chest. A shop sells each option once; an event allows one.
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
                                             rob: {tags: [cruel], effects: [{add: {gold: 20}}]}}}
  well: {kind: event, weight: 1, options: {drink: {effects: [{add: {hp: 5}}]}, gaze: {effects: [{add: {fervor: 6}}]}}}
  old_grave: {kind: event, weight: 1, options: {tend: {effects: [{add: {faith: 6}}]},
                                                dig: {effects: [{add: {bones: 10, faith: -3}}]}}}
  wreck: {kind: event, weight: 1, options: {timber: {effects: [{add: {wood: 12}}]},
                                            stores: {effects: [{add: {food: 12}}]}}}

achievements: {flock: 8, multitude: 12, techs: 6, upgrades: 6, loyalty: 5, day: 30}

value: {bosses: 0.5, victory: 0.25, days_left: 0.25}  # The weights of a game's value.

restriction:                # What an audit imposes on a player.
  bans: []                  # Verbs, lists, entries or tags, such as [cook, rituals, buildings.hut, "tag:cruel"].
  forced: []                # Likewise. Whenever one of them is legal, nothing else is.
  weapon: null              # Dealt on every crusade, like the next two.
  curse: null
  card: null
  reroll_for: null          # The leader must go straight home with any other weapon.
  stay_home: 0              # The days that it must stay after each crusade.
  leave_after: 0            # The rooms after which it must go home, unless 0.
  until_day: 1000           # The last day of `forced`, `reroll_for`, `stay_home` and `leave_after`.
  blind_to_loadout: false   # If true, the player is shown an average weapon and curse.

intent:                     # The audit's thresholds. A loss, a gain, a lead or a gap is in a game's value.
  homebody_share: 0.5       # loop: the most of the reference's buildings and techs that never crusading may get,
  homebody_day: 30          # by this day.
  min_tending_loss: 0.2
  min_preaching_loss: 0.2
  min_rituals_loss: 0.05
  min_research_loss: 0.05
  min_pressure_loss: 0.1    # pressure: of never going home, and of staying for
  long_stay: 4              # these days each visit.
  min_longer_absence: 0.25  # With the cult frozen.
  min_need_gain: 0.02       # need
  max_unspent: 0.5          # idle
  max_daily: {food: 120, wood: 60, stone: 32, gold: 100, bones: 72, devotion: 120, inspiration: 20, zeal: 160,
              faith: 96, followers: 3.2}  # farm: the most income a day,
  farm_days: 10             # over so many days.
  max_weapon_lead: 0.05     # weapon
  min_striking_loss: 0.1    # combat
  min_blind_loss: 0.01
  max_doctrine_gap: 0.05    # doctrine
  min_doctrine_gain: 0.01
  min_doctrine_difference: 0.2
  min_temptation: 0.02      # moral: the range of the loss from banning cruelty.
  max_temptation: 0.15
  min_cruelty_loss: 0.05    # Of cruelty whenever it is legal.
  min_content_worth: 0.01   # dead_content
  early_day: 25             # pace
  max_early_wins: 0.1
  first_boss_day: 6
  min_first_bosses: 0.8
  min_combat_share: 0.3
  max_combat_share: 0.6
  min_reference_lead: 0.02  # dominant
