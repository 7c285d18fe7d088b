"""The routes."""

import mimetypes
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from letterlock.crossword.grid.validation import MAX_BYTES
from letterlock.cryptarithm.generate.theme import number_languages
from letterlock.errors import BadInput
from letterlock.web import advice, crossword, cryptarithm, grids, starts
from letterlock.web.about import about
from letterlock.web.fields import Fields
from letterlock.web.guards import LOOPBACK, OwnPageOnly, Refused, json_response, read_body, refusal
from letterlock.web.lists import MOST_BYTES, Lists
from letterlock.web.secret import Access
from letterlock.web.storage import Storage
from letterlock.web.streaming import Job, Seats, Stream

STATIC = Path(__file__).parent / "static"
# The largest grid, with a long clue for every slot.
MOST_JSON_BYTES = 4 << 20


def create_app(storage: Storage, access: Access, seats: Seats) -> Starlette:
    lists = storage.lists
    # Windows may call it plain text, which browsers refuse as a module.
    mimetypes.add_type("text/javascript", ".js")
    search, upload = partial(_search, seats), partial(_upload, seats)
    return Starlette(
        routes=[
            Route("/", _page),
            Mount("/static", StaticFiles(directory=STATIC)),
            _call("/ticket", partial(_redeem, access)),
            _call("/api/about", lambda _: about(storage.root)),
            _call("/api/records", storage.listing),
            _call("/api/records/read", storage.read),
            _call("/api/records/keep", storage.keep),
            _call("/api/records/delete", storage.delete),
            _call("/api/records/restore", storage.restore),
            _call("/api/lists", storage.list_names),
            _call("/api/lists/summary", storage.list_summary),
            _call("/api/lists/delete", storage.delete_list),
            _call("/api/lists/restore", storage.restore_list),
            upload("/api/lists/add", partial(_add_list, lists), MOST_BYTES),
            upload("/api/open", grids.opened, MAX_BYTES),
            _call("/api/save", grids.saved),
            _call("/api/pages", grids.pages),
            _call("/api/clues", grids.standing_clues),
            search("/api/fill", partial(crossword.filling, lists)),
            search("/api/suggest", partial(crossword.suggesting, lists)),
            _call("/api/review", partial(advice.review, lists)),
            search("/api/cures", partial(advice.curing, lists)),
            search("/api/words", partial(advice.finding, lists)),
            search("/api/design", partial(starts.designing, lists)),
            search("/api/crisscross", starts.crisscrossing),
            search("/api/solve", cryptarithm.solving),
            search("/api/explain", cryptarithm.explaining),
            _call("/api/worksheet", cryptarithm.worksheet),
            _call("/api/clashes", cryptarithm.clashes),
            _call("/api/languages", lambda _: number_languages()),
            search("/api/generate", cryptarithm.generating),
        ],
        middleware=[Middleware(OwnPageOnly, access)],
        exception_handlers={BadInput: _refuse, ClientDisconnect: _refuse},
    )


def _call(path: str, answer: Callable[[Fields], object]) -> Route:
    """A request in JSON, with one answer in JSON."""

    async def endpoint(request: Request) -> Response:
        fields = Fields.parse(await read_body(request, MOST_JSON_BYTES))
        return json_response(await run_in_threadpool(answer, fields))

    return Route(path, endpoint, methods=["POST"])


def _search(seats: Seats, path: str, prepare: Callable[[Fields], Job]) -> Route:
    """A request in JSON, answered line by line."""

    async def endpoint(request: Request) -> Response:
        fields = Fields.parse(await read_body(request, MOST_JSON_BYTES))
        job = await run_in_threadpool(prepare, fields)
        # Quick typing cancels searches before they start, and those must not take the latest one's seat.
        return Response(status_code=204) if await request.is_disconnected() else Stream(job, seats)

    return Route(path, endpoint, methods=["POST"])


def _upload(seats: Seats, path: str, read: Callable[[bytes, Fields], object], limit: int) -> Route:
    """A file as the body, with its name and how to read it in the query."""

    async def endpoint(request: Request) -> Response:
        async with seats.take():
            data = await read_body(request, limit)
            return json_response(await run_in_threadpool(read, data, Fields(dict(request.query_params))))

    return Route(path, endpoint, methods=["POST"])


async def _page(request: Request) -> Response:
    # A browser keeps the secret apart for each name of this machine, so the page has one name.
    if request.url.hostname != LOOPBACK:
        return RedirectResponse(request.url.replace(hostname=LOOPBACK))
    return FileResponse(STATIC / "index.html")


def _redeem(access: Access, request: Fields) -> str:
    if not (secret := access.redeem(request.required("ticket", str))):
        raise Refused("this address has been used already", 401)
    return secret


def _add_list(lists: Lists, data: bytes, query: Fields) -> str:
    name, encoding = query.optional("name", str) or "words.txt", query.optional("encoding", str)
    return lists.add(data, name, encoding, check=not query.optional("unchecked", str))


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal(error)
