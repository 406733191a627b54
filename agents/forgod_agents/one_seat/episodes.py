"""What the one-seat environments share: games in which one seat is the learner's, and how its episodes end."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from forgod_agents.arena import Arena, Indices
from forgod_agents.lookup import AgentLike, find_agents
from forgod_agents.loop.tables import fill_masks
from forgod_agents.seating import Seating
from forgod_core.compiling.records import take_records
from forgod_core.curriculum import Aids
from forgod_core.dealers import Dealer, Dealers, next_seeds
from forgod_core.errors import BadInputError, IllegalMoveError
from forgod_core.forfeits import ForfeitWarning
from forgod_core.options import whole_number
from forgod_core.replacing import replacements
from forgod_core.seeds import SeedOffset, seeds_from
from forgod_core.threads import share_out, split, thread_count
from forgod_core.validation import without_numpy
from forgod_env import Game
from forgod_env.curriculum import ForGodCurriculum
from forgod_env.engine.actions import Action, action_count
from forgod_env.engine.endings import reward_for
from forgod_env.engine.state import NONE
from forgod_env.limits import MAX_PLAYERS, MIN_PLAYERS
from forgod_env.observations import ENCODERS, Encoder, find_encoder
from forgod_env.options import ClassesLike, as_actions
from forgod_env.render.display import Display, Frame
from forgod_env.replay import Replay
from forgod_env.rewards import Reward, Step, check_reward, pay
from forgod_env.ruleset import Ruleset, RulesLike, load_ruleset
from forgod_env.scenario import ScenarioLike, load_scenario
from forgod_env.shaping import Shaper, find_shaping

#: One agent for all the other seats, or one for each, in seat order from the learner's.
OpponentsLike = AgentLike | Sequence[AgentLike]
#: The options of `reset`. A `SyncVectorEnv` hands a misspelt `reset_mask` on to each environment, so all know both.
OPTIONS = ("scenario", "reset_mask")

#: Fewer observations than this are not worth waking a thread for.
_LEAST_PART = 256
_USE_MASKS = (
    'Choose among the actions where info["action_mask"] or action_masks() is 1. With Stable-Baselines3, '
    "train sb3_contrib's MaskablePPO, and pass action_masks to its predict."
)


class Results(NamedTuple):
    """The results of one step, each of shape (size,). Where no episode ended, only shaping and a user's reward pay."""

    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    illegal_move: NDArray[np.bool_]
    unfinished: NDArray[np.bool_]


class Episodes:
    """`size` places, each with its own series of games, which follows from that place's generator alone.

    A game that the opponents end before the learner's first decision is still an episode, so that no loss goes
    uncounted: it has one step, whose action is ignored.
    """

    def __init__(
        self,
        size: int,
        *,
        players: int,
        opponents: OpponentsLike,
        rules: RulesLike,
        classes: ClassesLike,
        observation: str | Encoder,
        seat: int | None,
        round_cap: str,
        render_mode: str | None,
        reward: Reward | None,
        replace_illegal: bool,
        aids: Aids,
        threads: int | None = 1,
    ) -> None:
        if round_cap not in ("truncate", "lose"):
            raise BadInputError(f"round_cap must be 'truncate' or 'lose', not {round_cap!r}")
        self.display = Display(render_mode)
        self.size = size = whole_number("num_envs", size, 1)
        self.players = players = whole_number("players", players, MIN_PLAYERS, MAX_PLAYERS)
        self.ruleset = load_ruleset(rules)
        self.encoder = find_encoder(observation).under(self.ruleset)
        self.actions = action_count(self.ruleset.is_extended)
        self.reward, bonuses = check_reward(reward), find_shaping(aids.get("shaping"))
        self._shaper = Shaper(bonuses, size, players) if bonuses else None
        #: Whether a step that ends no game may pay.
        self.pays_events = bool(bonuses) or reward is not None
        self._replaces_illegal = replace_illegal
        self.threads = thread_count("threads", threads)
        self._classes = classes
        self.arena = self._new_arena(self.ruleset)
        self.curriculum = ForGodCurriculum(size, self.ruleset, players, classes, aids)
        #: Who is to play the coming episodes, and who plays each one under way.
        self._seating = _seat_round_learner(opponents, players)
        self._seatings = np.full(size, self._seating, object)
        self._asking = self._seatings_that_ask()
        self.everywhere = np.arange(size)
        #: The learner's seat in each game.
        self.seats = np.zeros(size, np.int64)
        #: Which places have already given their episode's result.
        self.ended = np.ones(size, np.bool_)
        #: Whether play can go on: not before the first `reset`, nor after an opponent or `reward` has failed in a step.
        self.ready = False
        self._cap_loses = round_cap == "lose"
        self._seat = None if seat is None else whole_number("seat", seat, 0, players - 1)
        self.dealers = Dealers()
        self.forfeit_warning = ForfeitWarning(_USE_MASKS)

    def configure(self, changes: Mapping[str, Any]) -> None:
        """Change how the coming episodes start, or their `opponents`."""
        seating = _seat_round_learner(changes["opponents"], self.players) if "opponents" in changes else None
        self.curriculum.configure(changes, "opponents")
        if seating is not None:
            self._seating = seating
            self._asking = self._seatings_that_ask()
            self.arena.drop_idle_players()

    def reset(self, chosen: Indices, seeds: Sequence[int | None], scenarios: Sequence[ScenarioLike | None]) -> None:
        """Start an episode in each chosen place. A seed starts a new series, whose first game is `Game(seed=seed)`."""
        if len(chosen) < self.size:
            self.check_ready()
        dealers = {
            index: self.dealers[index] if seed is None else Dealer.seeded(seed)
            for index, seed in zip(chosen.tolist(), seeds, strict=True)
        }
        given = {row: scenario for row, scenario in enumerate(scenarios) if scenario is not None}
        coming = next_seeds(copy.deepcopy(dealers).values() if given else ())
        staged = {row: self._stage(scenario, seeds[row], coming[row]) for row, scenario in given.items()}

        # Nothing was changed until here, so bad input loses no game.
        self.dealers.update(dealers)
        drawn = next_seeds(dealers.values())
        self._play_under(staged[0].ruleset if 0 in staged else self.ruleset)
        plain = [row for row in range(len(chosen)) if row not in staged]
        self._deal(chosen[plain], drawn[plain])
        for row, game in staged.items():
            self._resume(chosen[row], game, drawn[row], takes_turn=True)
        self._begin(chosen)

    def restart(self, chosen: Indices) -> None:
        """Deal the next game of each chosen place's series."""
        if len(chosen):
            self._play_under(self.ruleset)
            self._deal(chosen, next_seeds(self.dealers[index] for index in chosen.tolist()))
            self._begin(chosen)

    def step(self, actions: ArrayLike) -> Results:
        """Play the learner's actions, except where its episode has `ended`. An illegal one loses, or is replaced."""
        self.check_ready()
        given = as_actions(actions, self.size)
        chosen = np.flatnonzero(~self._over())
        if len(strays := chosen[(given[chosen] < 0) | (given[chosen] >= self.actions)]):
            raise IllegalMoveError(f"game {strays[0]}: action {given[strays[0]]} is not one of 0 to {self.actions - 1}")
        moves = given[chosen].astype(np.int64)
        legal = self.arena.allows(chosen, moves)
        illegal = chosen[~legal]
        self.curriculum.count(~self.ended)
        if self._replaces_illegal and len(illegal):
            tables = self.arena.tables
            moves[~legal] = replacements(self.masks()[illegal], tables["seed"][illegal], tables["decisions"][illegal])
            legal[:] = True
        forfeits = chosen[~legal]
        self.forfeit_warning.add(len(forfeits))
        self.try_play(chosen[legal], moves[legal])
        results = self.settle(forfeits)
        results.illegal_move[illegal] = True
        return results

    def try_play(self, chosen: Indices, actions: NDArray[np.int64]) -> bool:
        """Play the learner's actions and the opponents' replies. If any action is illegal, nothing is played."""
        self.ready = False  # Ctrl-C may come while an opponent is to act.
        played = self.arena.try_play(chosen, actions)
        self.ready = True
        if played and self._asking:
            self._hear_replies(chosen)
        return played

    def settle(self, forfeits: Indices) -> Results:
        """End the episodes whose games are over, and those of `forfeits` as the learner's loss."""
        arena = self.arena
        illegal = np.zeros(self.size, np.bool_)
        illegal[forfeits] = True
        over = (arena.to_act == NONE) & ~self.ended
        unfinished = over & (arena.states["ending"] == NONE)
        truncated = unfinished & (not self._cap_loses)
        terminated = (over | illegal) & ~truncated
        shares: Any = arena.tables["shares"][self.everywhere, self.seats]
        rewards = np.where(terminated, reward_for(shares, self.players), 0.0)
        if self.pays_events:
            rewards = np.where(self.ended | illegal, rewards, self._pay(rewards, over & terminated, truncated))
        self.ended |= over | illegal
        return Results(rewards, terminated, truncated, illegal, unfinished)

    def observations(self, chosen: Indices | None = None) -> NDArray[np.float32]:
        """A new array of shape (games, *encoder.shape), from the learner's seat."""
        states, seats, encoder = self.arena.states, self.seats, self.encoder
        if chosen is not None:
            states, seats = take_records(states, chosen), seats[chosen]
        threads = min(self.threads, len(seats) // _LEAST_PART)
        if threads <= 1 or encoder.name not in ENCODERS:  # A user's own may not be safe on several threads.
            return encoder.encode(states, self.arena.rules, seats)
        out = np.empty((len(seats), len(encoder.names)), np.float32)

        def fill(part: slice) -> None:
            encoder.fill(states[part], self.arena.rules, seats[part], out[part])

        share_out(fill, split(len(seats), threads), threads)
        return out.reshape(len(seats), *encoder.shape)

    def masks(self) -> NDArray[np.int8]:
        """A new array of shape (size, actions). No row is empty: a game that is over allows `end` alone."""
        self.check_ready()
        masks = np.empty((self.size, self.actions), np.int8)
        fill_masks(self.arena.states, masks)
        # An empty mask would break masked softmaxes and `choice` alike.
        masks[self._over()] = np.arange(self.actions) == Action.END
        return masks

    def replay(self, index: int) -> Replay:
        """One place's game so far, with the learner's seat named `learner`."""
        self.check_ready()
        names = ["learner" if agent is None else agent.name for agent in self._seatings[index].agents]
        by_seat = (names[(seat - self.seats[index]) % self.players] for seat in range(self.players))
        return Replay.from_game(self.arena.game(index), agents=by_seat)

    def render(self, index: int) -> Frame:
        """What the learner's seat knows. The mode `human` shows only the first game."""
        if self.display.mode is None or (self.display.mode == "human" and index > 0):
            return None
        self.check_ready()
        return self.display.render(self.arena.game(index), int(self.seats[index]))

    def check_ready(self) -> None:
        if not self.ready:
            raise ResetNeeded("there is no game under way: call reset() first")

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """Pickle's protocol 5 may hand the arrays back read-only, or still shared with the original."""
        for name, value in saved.items():
            setattr(self, name, value.copy() if isinstance(value, np.ndarray) else value)

    def _pay(self, plain: NDArray[Any], decided: NDArray[np.bool_], truncated: NDArray[np.bool_]) -> NDArray[Any]:
        """Shape (size,): the learner's reward and shaping, for the events since it was last asked to move."""
        events, own = self.arena.take_events(self.everywhere), (self.everywhere, self.seats)
        shaping = 0 if self._shaper is None else self.curriculum.strength * self._shaper.pay(*events)[own]
        if self.reward is None:
            return np.asarray(plain + shaping)
        shares: Any = self.arena.tables["shares"][:, : self.players]
        result = np.where(decided[:, None], reward_for(shares, self.players), 0.0).astype(np.float32)
        self.ready = False  # If the function fails, play must not go on with a step unpaid.
        paid = pay(self.reward, Step(result, *events, truncated))[own]
        self.ready = True
        return np.asarray(paid + shaping)

    def _seatings_that_ask(self) -> list[Seating]:
        """Those of the games under way and to come that have an agent which is asked in Python."""
        return [seating for seating in dict.fromkeys([*self._seatings, self._seating]) if seating.asked]

    def _over(self) -> NDArray[np.bool_]:
        over: NDArray[np.bool_] = self.ended | (self.arena.to_act == NONE)
        return over

    def _stage(self, given: ScenarioLike, seed: int | None, drawn: np.uint64) -> Game:
        scenario = load_scenario(given, self.ruleset).fitting(self.ruleset)
        game = scenario.episode(self.players, int(drawn), reseeded=seed is not None)
        if self.size > 1 and game.ruleset != self.ruleset:
            raise BadInputError(f"{scenario.source}: games that step together share their rules, so pass its `rules`")
        return game

    def _play_under(self, ruleset: Ruleset) -> None:
        """A lone game's scenario may bring its own rules, which last for its episode."""
        if ruleset is not self.arena.ruleset and ruleset != self.arena.ruleset:
            self.arena = self._new_arena(ruleset)

    def _new_arena(self, ruleset: Ruleset) -> Arena:
        tally = self.pays_events
        return Arena(
            self.size, self.players, ruleset, classes=self._classes, tally=tally, history=True, threads=self.threads
        )

    def _deal(self, chosen: Indices, seeds: NDArray[np.uint64]) -> None:
        if self._seat is None:
            self.seats[chosen] = seeds_from(seeds, np.array([SeedOffset.SEAT])) % np.uint64(self.players)
        else:
            self.seats[chosen] = self._seat
        usual = np.ones(len(chosen), np.bool_)
        for row, (game, is_scenario) in self.curriculum.games(chosen, seeds).items():
            usual[row] = False
            self._resume(chosen[row], game, seeds[row], takes_turn=is_scenario)
        self.arena.deal(chosen[usual], seeds[usual], self._seating.scripts(self.arena, self.seats[chosen[usual]]))

    def _resume(self, index: int, game: Game, seed: np.uint64, *, takes_turn: bool) -> None:
        if takes_turn:
            self.seats[index] = game.state.to_act if self._seat is None else self._seat
        self.arena.resume(index, game, seed, self._seating.scripts(self.arena, self.seats[[index]]))

    def _begin(self, chosen: Indices) -> None:
        self.ended[chosen], self._seatings[chosen] = False, self._seating
        self.ready = True
        self._hear_replies(chosen)
        if self.pays_events:
            self.arena.take_events(chosen)  # What came before the learner's first decision belongs to no step.
        if self._shaper is not None:
            self._shaper.restart(chosen)

    def _hear_replies(self, chosen: Indices) -> None:
        self.ready = False  # If an opponent fails, the learner must not be handed its seat.
        for seating in self._asking:
            seating.play(self.arena, chosen[self._seatings[chosen] == seating], self.seats)
        self.ready = True


def _seat_round_learner(given: OpponentsLike, players: int) -> Seating:
    given = without_numpy(given)
    listed = list(given) if isinstance(given, Sequence) and not isinstance(given, str) else [given] * (players - 1)
    if len(listed) != players - 1:
        raise BadInputError(f"opponents must be one agent or a list of {players - 1}, not a list of {len(listed)}")
    return Seating([None, *find_agents(listed, "opponents")])
