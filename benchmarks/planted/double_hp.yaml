# Mages have twice their HP.
classes: {mage: {max_hp: {2: 40, 8: 60, 11: 80, 12: 100}}}
