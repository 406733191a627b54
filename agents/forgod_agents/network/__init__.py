"""The policy's network, compiled.

A trunk reads the situation and the pooled rows, such as the rivals. Each legal move is then scored from the trunk's
output, the move's kind and the row that it is aimed at. So what is learned about one rival, monster, card or direction
holds for the others, and the illegal moves, which are most of them, cost nothing.
"""

from forgod_agents.network.shapes import Widths, weight_shapes

__all__ = ["Widths", "weight_shapes"]
