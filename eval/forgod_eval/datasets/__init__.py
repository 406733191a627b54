"""A match's decisions as a dataset: plain arrays, and from those a dataset for Minari."""

from forgod_eval.datasets.arrays import Manifest, read_manifest, read_parts
from forgod_eval.datasets.for_minari import to_minari

__all__ = ["Manifest", "read_manifest", "read_parts", "to_minari"]
