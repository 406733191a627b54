# The castle hurts a holy hero who enters it, as in an earlier prototype of the game.
castle: {holy_entry_damage: 10}
