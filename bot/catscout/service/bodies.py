"""Reads request bodies, within limits on their size, their time and the memory that they take together."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import msgspec
from starlette.requests import ClientDisconnect, Request

from catscout.service.errors import Refusal, TryLater

MAX_BODY_BYTES = 8 * 2**20  # a page of MediaWiki's 2 MiB may be three times that in JSON's escapes
BODY_SECONDS = 30
_MEMORY_BYTES = 3 * MAX_BODY_BYTES  # for all requests in progress
_SMALL_BYTES = 2**17  # so much is granted to each regardless, or large uploads could keep everyone out
_MAX_REQUESTS = 512
_LONGEST_CAUSE = 300


class Bodies:
    def __init__(self) -> None:
        self._bytes = 0
        self._requests = 0

    @asynccontextmanager
    async def reading[T](self, request: Request, kind: type[T]) -> AsyncIterator[T]:
        """The body counts against the limits until the block ends."""
        _require_size(int(request.headers.get("content-length", 0)))
        if self._requests >= _MAX_REQUESTS:
            raise TryLater
        body = bytearray()
        self._requests += 1
        try:
            await self._receive(request, body)
            yield _decode(body, kind)
        finally:
            self._requests -= 1
            self._bytes -= len(body)

    async def _receive(self, request: Request, body: bytearray) -> None:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    self._bytes += len(chunk)
                    _require_size(len(body))
                    if len(body) > _SMALL_BYTES and self._bytes > _MEMORY_BYTES:
                        raise TryLater
        except TimeoutError, ClientDisconnect:
            raise Refusal(HTTPStatus.REQUEST_TIMEOUT, f"the body did not arrive within {BODY_SECONDS} s") from None


def _require_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise Refusal(HTTPStatus.CONTENT_TOO_LARGE, f"the body is larger than {MAX_BODY_BYTES // 2**20} MiB")


def _decode[T](body: bytearray, kind: type[T]) -> T:
    """Whatever its Content-Type says: curl calls everything a form."""
    start = len(BOM_UTF8) if body.startswith(BOM_UTF8) else 0
    try:
        return msgspec.json.decode(memoryview(body)[start:], type=kind)
    except msgspec.ValidationError as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_CONTENT, str(error)[:_LONGEST_CAUSE]) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, f"the body is not JSON in UTF-8: {error}") from None
