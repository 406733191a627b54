"""Tells the user why a learner that ignores the masks has such short episodes."""

import warnings
from dataclasses import dataclass


@dataclass
class ForfeitWarning:
    """Counts the episodes that an illegal move ended, and warns once, when there are more than `spared`."""

    remedy: str
    spared: int = 0
    count: int = 0

    def add(self, forfeits: int = 1) -> None:
        before, self.count = self.count, self.count + forfeits
        if before <= self.spared < self.count:
            # With one text and one place, Python shows it once however many environments there are.
            warnings.warn(
                "An illegal move ended an episode as a loss. Most actions are illegal at any time, so a learner that "
                f"ignores the action mask has episodes of about one step. {self.remedy}",
                stacklevel=1,
            )
