# A mage can strike anyone, anywhere, every turn, and so stop whoever is about to win.
skills: {meteor: {cost: 2, cooldown: 0}}
