# Burst costs nothing, and is always ready.
skills: {burst: {cost: 0, cooldown: 0}}
