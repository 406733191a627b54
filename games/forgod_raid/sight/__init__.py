"""What a player can tell of a fight. Bots and observations both read it from here."""
