# The forge does nothing.
buildings: {forge: {effects: []}}
