"""How far the figures of learned players may lie from those of the strongest play."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from forgod_env.ruleset import Ruleset
from forgod_eval.audit.claims.claim import Margin
from forgod_eval.audit.document import Hunt
from forgod_plugin.audit.populations import learning

#: The widest margin. Its part for learning is twice what the learners gained in their last round, in fair shares.
MOST_MARGIN = Margin(learning=0.46, styles=0.04)
#: Under unfamiliar rules, untrained learners have the whole margin for learning. It falls to 0 over this many steps.
ADAPTED_STEPS = 3_000_000


def margin_for(ruleset: Ruleset, players: int, lessons: Sequence[Sequence[Hunt]]) -> Margin:
    """The margin for populations whose learners have had those rounds of self-play.

    Under the rules at which the champions have levelled off, a gain counts only beyond its standard error.
    """
    is_familiar, most = learning.is_familiar(ruleset), MOST_MARGIN.learning
    steps = np.mean([sum(hunt.steps for hunt in own) for own in lessons])
    margins = [0.0 if is_familiar else most * (1 - steps / ADAPTED_STEPS)]
    latest = [own[-1] for own in lessons if own]
    if games := sum(hunt.games for hunt in latest):
        gain = sum((hunt.after - hunt.before) * hunt.games for hunt in latest) / games * players
        margins.append(2 * (gain - is_familiar * sqrt((players - 1) / games)))
    return MOST_MARGIN._replace(learning=round(float(np.clip(max(margins), 0, most)), 3))
