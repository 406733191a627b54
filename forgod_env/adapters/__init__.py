"""The game in the shapes that RL libraries expect. Nothing here holds a rule."""
