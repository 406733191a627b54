# The first boss is the only one, and there are four days to slay it.
extends: cult.yaml
clock: {days: 4}
regions: {barrows: null, saltworks: null, observatory: null}
bosses: {eel_wife: null, reed_king: null, sexton: null, mole_abbot: null, pale_stag: null, tallyman: null,
         brine_twins: null, white_ox: null, lens_grinder: null, owl_regent: null, false_dawn: null}
