"""Other libraries' games as engines."""
