# The Golem strikes with the lowest die alone.
monsters: {golem: {dice: [1]}}
