"""Serves a session to a browser on this computer, and to nobody else.

Every address starts with a secret, which keeps out other sites and other users. The `Host` must be our own, against
DNS rebinding, and so must any `Origin`. No answer allows another origin to read it.
"""

import json
import secrets
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTP_PORT
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Condition, Lock, Thread
from typing import Any

from pydantic import ValidationError

from forgod_agents.play.hints import PLAYOUTS, hints_for
from forgod_agents.play.screen import screen_of
from forgod_agents.play.session import Session
from forgod_core.errors import AgentError, BadInputError, IllegalMoveError
from forgod_core.options import whole_number
from forgod_core.validation import Model
from forgod_env.render.viewer import page

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 8192
#: The failure's own message may list the agent's moves, which tell its cards.
_AGENT_FAILED = HTTPStatus.BAD_GATEWAY, "An agent failed. The terminal says how."
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Request(Model):
    #: The session's version, as the page knows it. It stops an old tab from moving unseen.
    version: int
    move: str = ""


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus, message: str = "") -> None:
        super().__init__(message or status.phrase)
        self.status = status


class PlayServer(ThreadingHTTPServer):
    """Port 0 is any free one. `serve_forever` returns early if an agent fails, and `failure` then says how."""

    def __init__(self, session: Session, port: int = 0) -> None:
        try:
            super().__init__((LOOPBACK, whole_number("the port", port, 0, 2**16 - 1)), _Handler)
        except OSError as error:
            raise BadInputError(f"port {port} cannot be used: {error.strerror}") from error
        self.session, self.lock = session, Lock()
        self.token = secrets.token_urlsafe()
        self.url = f"http://{LOOPBACK}:{self.server_port}/{self.token}/"
        self.failure: AgentError | None = None
        self._news, self._is_closed = Condition(), False

    @property
    def hosts(self) -> set[str]:
        """The names under which a browser may ask for this server. It leaves out the port that is HTTP's own."""
        ports = [f":{self.server_port}", *([""] if self.server_port == HTTP_PORT else [])]
        return {name + port for name in (LOOPBACK, "localhost") for port in ports}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)

    @contextmanager
    def holding(self) -> Iterator[None]:
        """One request at a time has the game, and none once an agent has failed."""
        with self.lock:
            if self.failure:
                raise RefusedError(*_AGENT_FAILED)
            yield

    def server_close(self) -> None:
        super().server_close()
        self._is_closed = True
        self._announce()

    def versions(self) -> Iterator[int]:
        """The session's version now, and after each change, until the server closes."""
        while not self._is_closed:
            yield (told := self.session.version)
            with self._news:
                self._news.wait_for(lambda: self._is_closed or self.session.version != told)

    def act(self, verb: str, request: Request) -> object:
        session = self.session
        if verb == "save":
            session.save()
            return {"saved": str(session.path)}
        if request.version != session.version:
            raise RefusedError(HTTPStatus.CONFLICT, "The game has moved on.")
        if verb == "hint" and session.seat is not None:
            return {"hints": [hint._asdict() for hint in hints_for(session.game)], "playouts": PLAYOUTS}
        if verb == "sit":
            session.hand_over()
            return screen_of(session)
        try:
            notice = self._change(verb, request.move)
        except AgentError as error:
            self.failure = error
            Thread(target=self.shutdown).start()
            raise RefusedError(*_AGENT_FAILED) from error
        except IllegalMoveError as error:
            raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from error
        self._announce()
        session.save()
        return screen_of(session) | {"notice": notice}

    def _change(self, verb: str, move: str) -> str | None:
        """Gives what the person should be told of it, if anything."""
        match verb:
            case "move":
                self.session.play(move)
            case "undo":
                return self.session.undo()
            case "cancel":
                self.session.cancel()
            case "again":
                self.session.deal_again()
                return f"A new game, saved to {self.session.path}"
            case _:
                raise RefusedError(HTTPStatus.NOT_FOUND)
        return None

    def _announce(self) -> None:
        with self._news:
            self._news.notify_all()


class _Handler(BaseHTTPRequestHandler):
    server: PlayServer
    timeout = 10

    def do_GET(self) -> None:
        self._answer(self._get)

    def do_POST(self) -> None:
        self._answer(self._post)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since the addresses hold the secret."""

    def _get(self, name: str) -> object:
        if name == "":
            return page("For God", "play.js", served=True)
        if name == "versions":
            return self.server.versions()
        if name != "screen":
            raise RefusedError(HTTPStatus.NOT_FOUND)
        with self.server.holding():
            return screen_of(self.server.session, is_seated=False)

    def _post(self, name: str) -> object:
        length = self.headers.get("Content-Length", "")
        if self.headers.get_content_type() != "application/json":
            raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        if not length.isdecimal():
            raise RefusedError(HTTPStatus.LENGTH_REQUIRED)
        if len(length) > len(str(MAX_REQUEST_BYTES)) or int(length) > MAX_REQUEST_BYTES:
            raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            request = Request.model_validate_json(self.rfile.read(int(length)))
        except ValidationError as error:
            raise RefusedError(HTTPStatus.BAD_REQUEST) from error
        with self.server.holding():
            return self.server.act(name, request)

    def _admit(self) -> str:
        """The part of the address after the secret."""
        host = self.headers.get("Host")
        token, slash, name = self.path.removeprefix("/").partition("/")
        is_ours = host in self.server.hosts and self.headers.get("Origin") in (None, f"http://{host}")
        if not (is_ours and slash and secrets.compare_digest(token.encode(), self.server.token.encode())):
            raise RefusedError(HTTPStatus.FORBIDDEN, "Open the whole address that `forgod play` printed.")
        return name

    def _answer(self, respond: Callable[[str], object]) -> None:
        try:
            status, content = HTTPStatus.OK, respond(self._admit())
        except RefusedError as error:
            status, content = error.status, {"error": str(error)}
        except BadInputError as error:  # The game cannot be saved.
            status, content = HTTPStatus.INTERNAL_SERVER_ERROR, {"error": str(error)}
        if isinstance(content, Iterator):  # A line at a time, for as long as the connection lasts.
            self._send(status, "text/plain", (f"{line}\n".encode() for line in content))
        else:
            kind, text = (
                ("text/html", content) if isinstance(content, str) else ("application/json", json.dumps(content))
            )
            self._send(status, kind, [text.encode()])

    def _send(self, status: HTTPStatus, kind: str, parts: Iterable[bytes]) -> None:
        """The connection closes after the last part, so no length is needed."""
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()
        for part in parts:
            self.wfile.write(part)
