# Filth still piles up, but the line under which followers fall sick is at the bottom of the meter.
hygiene: {low: 0}
