"""Players, training and claims for any game that has an `Engine`, and engines for PettingZoo and OpenSpiel."""
