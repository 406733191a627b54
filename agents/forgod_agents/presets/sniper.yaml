# Shoots from a distance, at monsters and wounded heroes, for the demon ending.
extends: rusher
train_int: 1.5
die_on_dex: 0
standoff: 1
first_blood: 0
aggression: 4
skills: {sword_wave: 4, shuriken: 4, meteor: 4, arrow: 2}
picks: mage
