"""Who sits at a table, what each seat is given or forbidden, and the games that come of it."""
