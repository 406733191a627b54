"""For God's training: a league of bots and past policies, with rollouts and gradients in compiled code."""
