# A strategy of one's own. It plays for whichever ending its cards, points and class favour.
extends: rusher
demon_bias: 2
hand_sway: 1.5
points_sway: 1.2
corruption_sway: 7
mage_sway: -3
ending: 80
sword: 60
essence: 0.6
caution: 0.5
healing: 2.5
dead_hand: 12
first_blood: 0
revenge: 1
guard_temple: 5
guard_sword: 20
picks: mage
