"""What a user can name as the thing to learn from: dump files with their SQL tables, or a wiki's api.php."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from catscout.errors import CatscoutError, DumpError
from catscout.pages.dump import Dump
from catscout.pages.sources import open_sources
lazy from catscout.settings import WikiSettings
lazy from catscout.wiki.crawl import crawl  # dumps need neither pywikibot nor the network
lazy from catscout.wiki.live import connect
lazy from catscout.wiki.reader import Reader

log = logging.getLogger(__name__)

_NAMES_SECONDS = 10
_FILES_NAMED = 3  # in one message


def dump_files(
    sources: Sequence[str | Path],
    work: Path,
    contact: str | None,
    namespaces: Sequence[int],
    wiki: WikiSettings | None = None,
) -> list[Path]:
    """A wiki is first crawled into dump files under `work`."""
    urls = [source for source in map(str, sources) if re.match(r"https?://", source, re.I)]
    if not urls:
        return [Path(source) for source in sources]
    if len(sources) > 1:
        raise DumpError("give either dump files or one api.php URL")
    return crawl(urls[0], work, contact, namespaces, wiki)


def open_dumps(sources: Sequence[str | Path]) -> list[Dump]:
    """SQL tables among the files go with the first dump."""
    return open_sources(_require_file(Path(source)) for source in sources)


def add_names_from_wiki(dumps: Sequence[Dump], wiki: WikiSettings) -> None:
    """A dump lacks the aliases and magic words that a wiki has added to those of its language. It serves without."""
    if not wiki.api:
        return
    impatient = wiki.model_copy(update={"retries": min(wiki.retries, 1), "timeout_seconds": _NAMES_SECONDS})
    try:
        live = Reader(connect(impatient)).site
    except CatscoutError as error:
        log.warning("Going on without the wiki's own names for its namespaces: %s", error)
        return
    for dump in dumps:
        if live.is_same_wiki(dump.site) or not dump.site.name:  # old exports have no name
            dump.site = dump.site.with_names_of(live)


def _require_file(path: Path) -> Path:
    if path.is_file() and not path.stat().st_size:
        raise DumpError(f"{path} is empty; its download or export may have failed")
    if path.is_file():
        return path.resolve()
    if path.is_dir():
        inside = sorted(path.glob("*.xml*"))[:_FILES_NAMED]
        examples = f", such as {' '.join(map(str, inside))}" if inside else ""
        raise DumpError(f"{path} is a folder; name the dump files themselves{examples}")
    if path == Path("-") or path.exists():
        raise DumpError("a dump is read more than once, so it cannot come from standard input or a pipe; name its file")
    hint = "; a wiki's address starts with https://" if path.name == "api.php" else ""
    raise DumpError(f"there is no file {path}{hint}")
