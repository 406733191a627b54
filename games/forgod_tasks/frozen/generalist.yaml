# The preset generalist as it was when the tasks were released.
format: 1
demon_bias: 3.87
hand_sway: 3.07
points_sway: 2.02
corruption_sway: 2.77
threat_sway: 1.76
rogue_sway: 2.62
mage_sway: -2.54
other_side: 0.0
ending: 55.7
sword: 37.5
lead: 0.0
stall: 0.00852
patience: 0.000693
draw: 5.22
corruption: 2.31
offering: 0.156
gathering: 0.868
hoard: 1.09
keep: 0.0
essence: 2.0
grown_level: 7.57
balrog_level: 6.95
sword_level: 2.0
train_str: 0.0799
train_dex: 0.484
train_int: 0.893
train_main: 1.26
die_on_dex: 8.7
caution: 0.188
healing: 6.77
recovery: 3.62
dead_hand: 9.13
martyrdom: 1.34
wariness: 8.0
standoff: 0.00658
anchor: 0.192
betray_round: 1.01
first_blood: 0.0
aggression: 0.796
revenge: 0.564
treachery: 0.0
robbery: 0.00703
envy: 0.0
elusiveness: 7.23
courtesy: 4.28
hiding: 0.559
intercept: 29.0
vigilance: 0.0436
guard_temple: 3.99
guard_sword: 2.25
reserve: 0.0
haggling: 1.72
friendship: -1.61
trades: true
ally: 0
kingmaker: false
blunders: 0
picks: mage
monsters: {harpy: 1.3, grindylow: 1.01, lich: 1.02, troll: 0.612, hydra: 0.773, golem: 0.756, balrog: 0.969}
skills: {charge: 1.0, power_strike: 1.18, throw: 0.756, iron_stance: 0.882, sword_wave: 2.22, poison: 0.939, trap: 1.3, backstab: 1.22,
  stealth: 0.89, shuriken: 0.799, enhance: 0.737, arrow: 2.39, clone: 1.21, burst: 1.66, meteor: 0.932}
cards: {prayer: 1.13, circle_offering: 0.907, triangle_offering: 0.826, square_offering: 0.77, attack_balrog: 1.59, slay_balrog: 1.13,
  angels_protection: 0.639, gods_victory: 0.816, slay_demon_king: 1.24, circle_tribute: 0.983, triangle_tribute: 1.48, square_tribute: 2.0,
  first_strike: 1.94, growth: 0.716, village_raid: 1.82, betrayal: 1.01, temptation: 1.29, proof_of_corruption: 0.606, draw_sword: 1.26}
