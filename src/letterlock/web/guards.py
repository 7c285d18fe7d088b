"""Keeps other sites, and oversized requests, away from the server."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from letterlock.errors import BadInput

LOOPBACK = "127.0.0.1"

# Any port, since a tunnel may change it. A site that points its own name at this machine fails here.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?")

_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    # After an upgrade, old modules must not meet a new server.
    "cache-control": "no-cache",
}


class Refused(BadInput):
    """A request that is turned down with a status of its own."""

    def __init__(self, message: str, status: int, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status, details


def refusal(error: Exception) -> JSONResponse:
    status, details = (error.status, error.details) if isinstance(error, Refused) else (400, {})
    # A message may quote the request, and half a surrogate pair in it has no UTF-8.
    return JSONResponse({"message": str(error).encode(errors="replace").decode(), **details}, status)


class OwnPageOnly:
    """Middleware that answers the page itself, and programs on this machine, and no other site."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = _objection(Headers(scope=scope))
        app = refusal(Refused(objection, 403)) if objection else self.app
        await app(scope, receive, send_guarded)


def _objection(headers: Headers) -> str:
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return f"this server answers only at {LOOPBACK}"
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return "this server answers only its own page"
    return ""


async def read_body(request: Request, limit: int) -> bytes:
    """The body, refused as soon as it is known to pass `limit` bytes."""
    too_large = Refused(f"larger than the limit of {limit >> 20} MB", 413)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > limit:
            raise too_large
    return bytes(body)
