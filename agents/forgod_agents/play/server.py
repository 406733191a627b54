"""Serves a session to a browser on this computer, and to nobody else.

Every address starts with a secret, which keeps out other sites and other users. The `Host` must be our own, against
DNS rebinding, and so must any `Origin`. No answer allows another origin to read it.
"""

import json
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTP_PORT
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import Any

from pydantic import ValidationError

from forgod_agents.play.hints import hints_for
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
    #: The moves made so far, as the page knows them. It stops a second click, or an old tab, from moving unseen.
    moves: int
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

    def act(self, verb: str, request: Request) -> object:
        session = self.session
        if verb == "save":
            session.save()
            return {"saved": str(session.path)}
        if request.moves != session.timeline.moves:
            raise RefusedError(HTTPStatus.CONFLICT, "The game has moved on.")
        if verb == "hint" and session.seat is not None:
            return {"hints": [hint._asdict() for hint in hints_for(session.game)]}
        if verb == "sit":
            session.hand_over()
        elif verb == "move":
            self._play(request.move)
            session.save()
        else:
            raise RefusedError(HTTPStatus.NOT_FOUND)
        return screen_of(session)

    def _play(self, move: str) -> None:
        try:
            self.session.play(move)
        except AgentError as error:
            self.failure = error
            Thread(target=self.shutdown).start()
            raise RefusedError(*_AGENT_FAILED) from error
        except IllegalMoveError as error:
            raise RefusedError(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from error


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
        if name != "screen":
            raise RefusedError(HTTPStatus.NOT_FOUND)
        with self.server.holding():
            return screen_of(self.server.session)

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
        kind, text = ("text/html", content) if isinstance(content, str) else ("application/json", json.dumps(content))
        body = text.encode()
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body), **_HEADERS}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
