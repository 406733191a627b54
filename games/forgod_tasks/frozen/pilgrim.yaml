# The preset pilgrim as it was when the tasks were released.
format: 1
demon_bias: -10.0
hand_sway: 0.0
points_sway: 0.0
corruption_sway: 0.0
threat_sway: 0.0
rogue_sway: 0.0
mage_sway: 0.0
other_side: 0.0
ending: 40.0
sword: 40.0
lead: 0.0
stall: 0.0
patience: 1.0
draw: 3.0
corruption: 15.0
offering: 0.2
gathering: 2.0
hoard: 1.0
keep: 0.0
essence: 0.12
grown_level: 13.0
balrog_level: 6.0
sword_level: 2.0
train_str: 0.15
train_dex: 0.4
train_int: 1.0
train_main: 1.7
die_on_dex: 13.0
caution: 1.0
healing: 4.0
recovery: 4.0
dead_hand: 9.0
martyrdom: 0.0
wariness: 2.0
standoff: 0.0
anchor: 0.0
betray_round: 1.0
first_blood: 0.0
aggression: 0.0
revenge: 1.0
treachery: 0.0
robbery: 0.0
envy: 0.0
elusiveness: 4.0
courtesy: 3.0
hiding: 3.0
intercept: 30.0
vigilance: 0.1
guard_temple: 5.0
guard_sword: 5.0
reserve: 0.0
haggling: 1.0
friendship: 0.0
trades: true
ally: 0
kingmaker: false
blunders: 0
picks: mage
monsters: {harpy: 1.0, grindylow: 1.0, lich: 1.0, troll: 1.0, hydra: 1.0, golem: 1.0, balrog: 1.0}
skills: {charge: 1.0, power_strike: 1.0, throw: 1.0, iron_stance: 1.0, sword_wave: 1.0, poison: 1.0, trap: 0.0, backstab: 1.0,
  stealth: 1.0, shuriken: 1.0, enhance: 1.0, arrow: 1.0, clone: 1.0, burst: 1.0, meteor: 1.0}
cards: {prayer: 1.0, circle_offering: 1.0, triangle_offering: 1.0, square_offering: 1.0, attack_balrog: 1.0, slay_balrog: 1.0,
  angels_protection: 1.0, gods_victory: 1.0, slay_demon_king: 1.0, circle_tribute: 1.0, triangle_tribute: 1.0, square_tribute: 1.0,
  first_strike: 1.0, growth: 1.0, village_raid: 1.0, betrayal: 1.0, temptation: 1.0, proof_of_corruption: 1.0, draw_sword: 1.0}
