# Found by: forgod search rusher --games 8192 --hunts 1 --players 4 --seed 0 --out strategy.yaml
format: 1
demon_bias: 10.0
hand_sway: 0.00048
points_sway: 0.0
corruption_sway: 0.0624
threat_sway: 0.349
rogue_sway: -0.059
mage_sway: 1.08
other_side: 0.000432
ending: 34.7
sword: 79.5
lead: 0.0537
stall: 0.0
patience: 0.0
draw: 5.34
corruption: 9.81
offering: 0.274
gathering: 2.26
hoard: 1.0
keep: 0.032
essence: 0.878
grown_level: 9.55
balrog_level: 5.48
sword_level: 2.01
train_str: 0.16
train_dex: 0.327
train_int: 1.14
train_main: 1.53
die_on_dex: 13.0
caution: 0.000217
healing: 0.0169
recovery: 2.16
dead_hand: 4.89
martyrdom: 0.0
wariness: 7.56
standoff: 0.000356
anchor: 0.0152
betray_round: 1.03
first_blood: 100.0
aggression: 0.000995
revenge: 0.139
treachery: 0.0
robbery: 0.0
envy: 0.00611
elusiveness: 10.8
courtesy: 2.55
hiding: 0.81
intercept: 35.6
vigilance: 0.0417
guard_temple: 0.00549
guard_sword: 62.3
reserve: 0.0
haggling: 1.18
friendship: -1.24
trades: true
ally: 0
kingmaker: false
blunders: 0
picks: rogue
monsters: {harpy: 1.04, grindylow: 1.16, lich: 0.949, troll: 1.31, hydra: 1.14, golem: 0.722, balrog: 0.948}
skills: {charge: 0.993, power_strike: 1.07, throw: 1.36, iron_stance: 0.782, sword_wave: 1.02, poison: 1.15, trap: 1.02, backstab: 0.959,
  stealth: 1.27, shuriken: 0.826, enhance: 1.14, arrow: 1.19, clone: 0.691, burst: 1.02, meteor: 1.12}
cards: {prayer: 1.21, circle_offering: 0.935, triangle_offering: 0.748, square_offering: 1.16, attack_balrog: 1.0, slay_balrog: 1.27,
  angels_protection: 1.14, gods_victory: 0.864, slay_demon_king: 0.943, circle_tribute: 0.985, triangle_tribute: 1.1, square_tribute: 1.01,
  first_strike: 0.797, growth: 0.852, village_raid: 1.22, betrayal: 1.35, temptation: 0.889, proof_of_corruption: 1.16, draw_sword: 0.755}
