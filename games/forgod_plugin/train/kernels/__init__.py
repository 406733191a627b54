"""The compiled loops of training. An edit in this folder compiles them anew."""
