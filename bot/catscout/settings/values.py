"""The kinds of value that settings take, each with its check."""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, ValidationInfo

_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


def api_url(url: str) -> str:
    """An address that may stand in logs and requests."""
    parts = _web_address(url)
    host = f"{parts.scheme}://{parts.netloc}"
    if not parts.path.endswith("/api.php"):
        folder = "/w" if "/wiki/" in parts.path else parts.path.partition("/index.php")[0].rstrip("/")
        raise ValueError(
            f"{url} is not the address of api.php. It may be {host}{folder}/api.php; "
            "the wiki's page Special:Version tells, under Entry point URLs"
        )
    return host + parts.path


def _service_url(url: str) -> str:
    """Without a final slash, so that a path can be added."""
    parts = _web_address(url)
    path = parts.path.rstrip("/").removesuffix("/suggest")
    return f"{parts.scheme}://{parts.netloc}{path}"


def _web_address(url: str) -> SplitResult:
    parts = urlsplit(url)
    if "@" in parts.netloc:
        raise ValueError("the address must not hold a password; set CATSCOUT_USER and CATSCOUT_PASSWORD")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("the address must start with https:// or http:// and a host's name")
    return parts


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    if _CONTROL_CHARACTER.search(str(path)):
        raise ValueError("the path holds a control character; write a Windows path without double quotes")
    folder: Path = info.context or Path()
    try:
        return folder / path.expanduser()
    except RuntimeError:
        raise ValueError(
            f"there is no user {path.parts[0].removeprefix('~')} whose home folder this could be"
        ) from None


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) else value


ApiUrl = Annotated[str, AfterValidator(api_url)]
ServiceUrl = Annotated[str, AfterValidator(_service_url)]
RelativePath = Annotated[Path, AfterValidator(_beside_file)]
Namespaces = Annotated[tuple[NonNegativeInt, ...], BeforeValidator(_listed), Field(min_length=1)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
