"""What a user can name as the thing to learn from: dump files, or a wiki's api.php."""

import re
from collections.abc import Sequence
from pathlib import Path

from catscout.errors import DumpError
from catscout.pages.dump import Dump
lazy from catscout.wiki.crawl import crawl  # dumps need neither pywikibot nor the network

_FILES_NAMED = 3  # in one message


def dump_files(sources: Sequence[str | Path], work: Path, contact: str | None, namespaces: Sequence[int]) -> list[Path]:
    """A wiki is first crawled into dump files under `work`."""
    urls = [source for source in map(str, sources) if re.match(r"https?://", source, re.I)]
    if not urls:
        return [Path(source) for source in sources]
    if len(sources) > 1:
        raise DumpError("give either dump files or one api.php URL")
    return crawl(urls[0], work, contact, namespaces)


def open_dumps(sources: Sequence[str | Path]) -> list[Dump]:
    paths = dict.fromkeys(_require_file(Path(source)) for source in sources)
    dumps = [Dump(path) for path in paths]
    if not dumps:
        raise DumpError("no dump was given")
    wikis = {dump.site.name for dump in dumps} - {""}
    if len(wikis) > 1:
        raise DumpError(f"the dumps are of different wikis ({', '.join(sorted(wikis))}); a model learns one")
    return dumps


def _require_file(path: Path) -> Path:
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
