"""The skills, a module to a class. Each has its effect, and beside it the options for which it is legal."""
