"""The service's paths, and what each answers."""

import asyncio
import logging
import traceback
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from catscout.pages.page import Page
from catscout.service.batching import Batcher, Lane
from catscout.service.bodies import Bodies
from catscout.service.errors import Refusal, error_response
from catscout.service.gate import Gate, origin_of
from catscout.service.messages import BatchRequest, Health, PageError, PageRequest, Question
from catscout.service.openapi import describe_service
from catscout.service.scoring import Scorer
lazy from catscout.service.wiki import ServedWiki

log = logging.getLogger(__name__)

MODEL_CHECK_SECONDS = 1
_FETCH_THREADS = 2  # with the one that looks up facts, that is the three requests at once that Wikimedia allows
_MAX_FETCHES = 16
_NO_PAGE = "the wiki has no page with this title"
_STATIC = Path(__file__).with_name("static")
_FILES = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/page.css": ("page.css", "text/css"),
}
_HEADERS = frozendict(
    {
        "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }
)


def make_app(scorer: Scorer, wiki: ServedWiki | None, hosts: Collection[str], own_url: str | None) -> Starlette:
    endpoints = _Endpoints(scorer, wiki)
    description = msgspec.json.encode(describe_service(has_wiki=wiki is not None))
    routes = [
        Route("/suggest", endpoints.suggest, methods=["POST"]),
        Route("/suggest-batch", endpoints.suggest_batch, methods=["POST"]),
        Route("/health", endpoints.health),
        _fixed_route("/openapi.json", description, "application/json"),
        *(_fixed_route(path, (_STATIC / name).read_bytes(), kind) for path, (name, kind) in _FILES.items()),
    ]
    wiki_origins = {origin_of(wiki.site.base), origin_of(wiki.api_url)} if wiki else set()
    own_origins = {origin_of(own_url)} if own_url else set()
    middleware = [
        Middleware(Gate, hosts, wiki_origins | own_origins),
        Middleware(CORSMiddleware, list(wiki_origins), ["GET", "POST"], expose_headers=["Retry-After"]),
    ]
    app = Starlette(routes=routes, middleware=middleware, lifespan=endpoints.lifespan)
    app.add_exception_handler(HTTPException, _refuse)
    app.router.redirect_slashes = False
    return app


class _Endpoints:
    def __init__(self, scorer: Scorer, wiki: ServedWiki | None) -> None:
        self._scorer = scorer
        self._wiki = wiki
        self._bodies = Bodies()
        self._batcher = Batcher(scorer.score)
        self._fetching = Lane(_FETCH_THREADS, _MAX_FETCHES)

    @asynccontextmanager
    async def lifespan(self, app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._batcher.work()), asyncio.create_task(self._watch_model())]
        yield
        for task in tasks:
            task.cancel()

    async def health(self, request: Request) -> Response:
        model = self._scorer.scout.model
        main_page = self._wiki.site.base if self._wiki else None
        return _json(msgspec.json.encode(Health("ok", model.version, model.trained, main_page)))

    async def suggest(self, request: Request) -> Response:
        async with self._bodies.reading(request, PageRequest) as asked:
            [line] = await self._answer([asked])
        if line is None:
            raise Refusal(HTTPStatus.NOT_FOUND, _NO_PAGE)
        return _json(line)

    async def suggest_batch(self, request: Request) -> Response:
        async with self._bodies.reading(request, BatchRequest) as asked:
            lines = await self._answer(asked.pages)
        entries = [
            msgspec.Raw(line) if line else PageError(page.title, _NO_PAGE)
            for page, line in zip(asked.pages, lines, strict=True)
        ]
        return _json(msgspec.json.encode({"pages": entries}))

    async def _answer(self, asked: Sequence[PageRequest]) -> list[str | None]:
        """A line of JSON for each page, or None if the wiki does not have it."""
        try:
            fetched = await self._fetch([page.title for page in asked if page.text is None])
            pages = [
                fetched.get(page.title) if page.text is None else self._sent(page.title, page.text) for page in asked
            ]
            questions = [Question(page, given.guesses) for page, given in zip(pages, asked, strict=True) if page]
            lines = iter(await self._batcher.score(questions) if questions else ())
        except HTTPException:
            raise
        except Exception as error:
            # Its message stays out of the log, since it may quote the text.
            log.error("%s%s", "".join(traceback.format_tb(error.__traceback__)), type(error).__name__)
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "the page could not be scored") from None
        return [next(lines) if page else None for page in pages]

    async def _fetch(self, titles: Sequence[str]) -> dict[str, Page]:
        if not titles:
            return {}
        if not self._wiki:
            raise Refusal(HTTPStatus.UNPROCESSABLE_CONTENT, "`text` is needed, since this service knows no wiki")
        return await self._fetching.run(self._wiki.fetch, titles)

    def _sent(self, typed: str, text: str) -> Page:
        site = self._scorer.scout.site
        text = text.removeprefix("\ufeff").replace("\r\n", "\n")
        title = site.parse(typed)
        return Page(site.full(title), text, title.namespace) if title else Page(typed, text)

    async def _watch_model(self) -> None:
        while True:
            await asyncio.sleep(MODEL_CHECK_SECONDS)
            await asyncio.to_thread(self._scorer.take_up_changes)


def _fixed_route(path: str, content: bytes, media_type: str) -> Route:
    async def answer(request: Request) -> Response:
        return Response(content, headers=_HEADERS, media_type=media_type)

    return Route(path, answer)


def _json(content: str | bytes) -> Response:
    return Response(content, headers=_HEADERS, media_type="application/json")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return error_response(error)
