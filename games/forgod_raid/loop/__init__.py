"""The compiled loops that Python calls: many fights, with their players and statistics."""
