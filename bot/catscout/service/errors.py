"""A request that is turned away, and what its sender is told."""

from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

RETRY_SECONDS = 2


class Refusal(HTTPException):
    def __init__(self, status: HTTPStatus, cause: str) -> None:
        super().__init__(status, cause)


class TryLater(HTTPException):
    def __init__(self, cause: str = "the service is busy", seconds: float = 0) -> None:
        wait = max(RETRY_SECONDS, round(seconds))
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, f"{cause}; try again in {wait} s", {"Retry-After": str(wait)})


def error_response(error: HTTPException) -> JSONResponse:
    return JSONResponse({"error": error.detail}, error.status_code, error.headers)
