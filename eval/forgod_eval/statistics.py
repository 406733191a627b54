"""Intervals for shares of wins."""

from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


def share_interval(share: float, games: int, confidence: float = CONFIDENCE) -> tuple[float, float]:
    """Wilson's interval. Shared wins make a game's result vary less than a coin does, so it errs on the wide side."""
    if games == 0:
        return 0.0, 1.0
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    scale = 1 + z * z / games
    centre = (share + z * z / (2 * games)) / scale
    margin = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / scale
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))
