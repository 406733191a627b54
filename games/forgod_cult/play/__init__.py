"""A person plays the cult in the terminal."""
