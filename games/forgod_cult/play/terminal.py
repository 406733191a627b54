"""The loop of showing, asking and playing."""

from rich.console import Console

from forgod_core.errors import AgentError, BadInputError, IllegalMoveError
from forgod_cult import slots
from forgod_cult.engine.events import is_away
from forgod_cult.names import Phase
from forgod_cult.play.choices import choices_of
from forgod_cult.play.manual import COMMANDS, TYPING, about, rules_of, welcome
from forgod_cult.play.reading import normal, read_choice
from forgod_cult.play.screen import Screen
from forgod_cult.play.session import PROMPTS, Session
from forgod_cult.render.narration import DETAILS
from forgod_cult.render.scene import Scene
from forgod_cult.render.story import summary
from forgod_cult.render.text import follower_lines, holding_lines, home_lines
from forgod_cult.render.words import asks_for_follower

_SYNONYMS = {"?": "help", "q": "quit", "exit": "quit", "cancel": "back", "wait until dawn": "dawn", "list": "all"}


def play_in_terminal(session: Session, console: Console) -> None:
    """Returns when the game is over, the person quits, or the input ends."""
    try:
        _Terminal(session, Screen(console)).run()
    except EOFError:
        console.print()


class _Terminal:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session, self._screen = session, screen
        self._delegates_fights = False

    @property
    def _scene(self) -> Scene:
        return Scene(self._session.game)

    def run(self) -> None:
        session, screen = self._session, self._screen
        if not session.game.state.decisions:
            screen.say(welcome(self._scene), "")
        screen.say(TYPING, "Also: help, rules, hint, auto, all, about NAME, quit", style="dim")
        self._show()
        while not session.game.is_over:
            position = session.game.batch.states.tobytes()
            goes_on, complaint = self._obey_line(screen.ask())
            if session.unsaved:
                complaint = self._save() or complaint
            if not goes_on:
                return
            if session.game.batch.states.tobytes() != position and not session.is_over:
                self._show()
            screen.say(*complaint.splitlines(), style="red")
        screen.say(*summary(session.game))

    def _obey_line(self, line: str) -> tuple[bool, str]:
        """Gives whether to go on, and what was wrong. Nothing after a mistake is played."""
        orders = [_SYNONYMS.get(order, order) for part in normal(line).split(",") if (order := part.strip())]
        for order in orders or ["look"]:
            if order == "quit" or self._session.game.is_over:
                return order != "quit", ""
            try:
                self._obey(order)
            except AgentError:
                raise
            except (BadInputError, IllegalMoveError) as error:
                return True, str(error)
            self._tell()
            if self._delegates_fights:
                self._delegate_fight(bosses_too=False)
        return True, ""

    def _obey(self, order: str) -> None:
        verb, _, name = order.partition(" ")
        if verb == "about":
            self._screen.columns(about(name, self._scene))
        elif order in COMMANDS:
            getattr(self, f"_do_{order.replace(' ', '_')}")()
        else:
            self._choose(order)

    def _choose(self, typed: str) -> None:
        """The words after an action that opens a prompt answer it."""
        scene = self._scene
        choice, rest = read_choice(typed, choices_of(scene), scene.game, COMMANDS)
        if rest and not _opens_prompt(scene, choice.action):
            raise IllegalMoveError(f"There is no {typed[:60]!r} here. Commas join moves.")
        self._session.play(choice.action)
        if rest:
            self._choose(rest)

    def _show(self) -> None:
        scene = self._scene
        self._screen.position(scene)
        self._screen.menu(scene, choices_of(scene))

    def _tell(self, briefly: bool = False) -> None:
        news, revealed = self._session.news.take()
        self._screen.news((line for line in news if not (briefly and line.kind in DETAILS)), revealed)

    def _save(self) -> str:
        """Gives what went wrong. The next save may work, so the game goes on."""
        try:
            self._session.save()
        except BadInputError as error:
            return str(error)
        return ""

    def _delegate_fight(self, bosses_too: bool) -> None:
        game = self._session.game
        if bosses_too or game.state.crusade.room >= slots.ROOM:
            self._session.delegate(lambda: game.phase == Phase.FIGHT)
            self._tell(briefly=True)

    def _do_auto(self) -> None:
        game = self._session.game
        if game.phase == Phase.FIGHT:
            self._delegate_fight(bosses_too=True)
        elif is_away(game.state):
            self._session.play(self._session.advice())
        else:
            self._delegate_day()

    def _delegate_day(self) -> None:
        """Until dawn, or until the adviser would depart, which is left to the person."""
        session, dawns = self._session, self._session.game.dawns
        while not session.is_over and session.game.dawns == dawns:
            if slots.REGION <= (action := session.advice()) < slots.DEED:
                self._tell()
                self._screen.say(f"{session.adviser.name} would now depart.")
                return
            session.play(action)

    def _do_auto_crusade(self) -> None:
        state = self._session.game.state
        last = state.tally.crusades + (not is_away(state))
        self._session.delegate(lambda: is_away(state) or state.tally.crusades < last)
        self._tell(briefly=True)

    def _do_auto_game(self) -> None:
        while not self._session.game.is_over:
            self._do_auto_crusade()

    def _do_auto_fights(self) -> None:
        self._delegates_fights = not self._delegates_fights
        who = f"{self._session.adviser.name} fights, but for the bosses" if self._delegates_fights else "you fight"
        self._screen.say(f"From now on {who}.")

    def _do_dawn(self) -> None:
        game = self._session.game
        if slots.WAIT not in game.legal_actions():
            raise IllegalMoveError("You cannot wait now.")
        dawns = game.dawns
        while game.dawns == dawns and slots.WAIT in game.legal_actions():
            self._session.play(slots.WAIT)

    def _do_back(self) -> None:
        if self._session.game.phase not in PROMPTS:
            raise IllegalMoveError("Only the choice of a follower or a job can be taken back.")
        self._session.cancel()

    def _do_hint(self) -> None:
        action, scene = self._session.advice(), self._scene
        choices = {choice.action: f"{choice.label} ({choice.effect})" for choice in choices_of(scene)}
        self._screen.say(f"{self._session.adviser.name} would: {choices.get(action) or scene.game.action_name(action)}")

    def _do_look(self) -> None:
        self._show()

    def _do_cult(self) -> None:
        scene = self._scene
        self._screen.say(*home_lines(scene), "", *follower_lines(scene), "", *holding_lines(scene))

    def _do_all(self) -> None:
        self._screen.menu(self._scene, choices_of(self._scene), every=True)

    def _do_rules(self) -> None:
        self._screen.columns(rules_of(self._scene))

    def _do_save(self) -> None:
        self._session.save()
        self._screen.say(f"Saved to {self._session.path}")

    def _do_help(self) -> None:
        self._screen.say(TYPING)
        self._screen.columns(COMMANDS.items())


def _opens_prompt(scene: Scene, action: int) -> bool:
    if scene.game.phase == Phase.FOLLOWER:
        return bool(scene.state.pending == slots.ASSIGN)
    return action == slots.ASSIGN or (action in scene.catalogue and asks_for_follower(scene.catalogue[action]))
