"""What compiled games share. Nothing outside this folder of the core imports Numba."""
