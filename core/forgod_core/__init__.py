"""What all games share: files, validation, seeds, budgets, workers, and the interface that a game fills in."""
