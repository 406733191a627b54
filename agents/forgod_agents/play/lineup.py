"""Who takes which seat."""

from collections.abc import Callable, Sequence

from forgod_agents.agent import Agent
from forgod_agents.lookup import CHAMPION, find_agents, find_saved_agent
from forgod_agents.play.session import HUMAN
from forgod_core.errors import BadInputError
from forgod_core.options import whole_number
from forgod_env.replay import Replay


def line_up(
    replay: Replay, seats: Sequence[int], names: Sequence[str], note: Callable[[str], object]
) -> list[Agent | None]:
    """An agent for each seat of the replay, or None for a person.

    People take `seats`, or else those that they had, or else the one to act. The agents of `names` take the others in
    order, and the last of them those that are left. With no names, the replay's own agents come back if they can be
    found without running code. The champion stands in for the rest, and `note` is told so.
    """
    everyone = range(replay.players)
    people = {whole_number("a seat", seat, 0, replay.players - 1) for seat in seats}
    people = people or {seat for seat, name in enumerate(replay.agents) if name == HUMAN} or {replay.play().to_act or 0}
    others = [seat for seat in everyone if seat not in people]
    if len(names) > len(others):
        raise BadInputError(
            f"{len(names)} agents were named, but a game of {replay.players} has {len(others)} seats left"
        )
    if names or not replay.agents:
        found = find_agents(names or [CHAMPION])
        agents = {seat: found[min(place, len(found) - 1)] for place, seat in enumerate(others)}
    else:
        known = {name: _saved_agent(name, note) for name in dict.fromkeys(replay.agents[seat] for seat in others)}
        agents = {seat: known[replay.agents[seat]] for seat in others}
    return [agents.get(seat) for seat in everyone]


def _saved_agent(name: str, note: Callable[[str], object]) -> Agent:
    try:
        return find_saved_agent(name)
    except BadInputError:
        note(f"The champion stands in for {name!r}. Name the agents to have others.")
        return find_saved_agent(CHAMPION)
