"""The two endings, who wins them, and the reward."""

from forgod_core.compiling.compiler import compiled, inlined
from forgod_env.engine.events import Event, Log, report
from forgod_env.engine.heroes import seat_after
from forgod_env.engine.state import NONE, GameState, Hero, Phase
from forgod_env.names import Side


@compiled
def score(hero: Hero, ending: int) -> int:
    return int(hero.faith - hero.demon if ending == Side.ANGEL else hero.demon - hero.faith)


@compiled
def is_over(game: GameState) -> bool:
    return game.phase == Phase.OVER


@compiled
def stop(game: GameState) -> None:
    game.phase = Phase.OVER
    game.to_act = NONE


@compiled
def best_score(game: GameState, ending: int) -> int:
    best = score(game.heroes[0], ending)
    for seat in range(1, game.players):
        best = max(best, score(game.heroes[seat], ending))
    return best


@inlined
def lead_of(game: GameState, seat: int, ending: int) -> int:
    """The points by which the seat is ahead of the best of the others. It is negative for one who trails."""
    best = score(game.heroes[seat_after(game, seat, 1)], ending)
    for places in range(2, game.players):
        best = max(best, score(game.heroes[seat_after(game, seat, places)], ending))
    return score(game.heroes[seat], ending) - best


@compiled
def end_game(game: GameState, log: Log, ending: int, ender: int) -> None:
    best = best_score(game, ending)
    if score(game.heroes[ender], ending) == best:
        game.winners[ender] = True
    else:
        for seat in range(game.players):
            game.winners[seat] = score(game.heroes[seat], ending) == best
    game.ending = ending
    stop(game)
    report(log, Event.ENDING, ender, ending, 0)


@compiled
def win_share(game: GameState, seat: int) -> float:
    """A seat's share of the win: 1 for a sole winner, 1/k for each of k winners, otherwise 0."""
    if not game.winners[seat]:
        return 0.0
    winners = 0
    for other in range(game.players):
        winners += 1 if game.winners[other] else 0
    return 1 / winners


@compiled
def reward_for(share: float, players: int) -> float:
    """The reward for a share of the win: 1 for all and -1/(players - 1) for none, so a game's rewards sum to zero."""
    return (players * share - 1) / (players - 1)


@compiled
def final_reward(game: GameState, seat: int) -> float:
    """A seat's reward, which is 0 while the game has no ending."""
    return 0.0 if game.ending == NONE else reward_for(win_share(game, seat), int(game.players))
