"""The workers that a job takes in place of a number of cores. `cluster.Cluster` is one more."""

from forgod_core.processes import Processes
from forgod_core.workers import Threads, Workers

__all__ = ["Processes", "Threads", "Workers"]
