import os

# Numba reads this on import. With it, an index past an array raises in compiled code too, in every test.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
