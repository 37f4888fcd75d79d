"""What a user can name as the thing to learn from: dump files, or a wiki's api.php."""

import re
from collections.abc import Sequence
from pathlib import Path

from catscout.errors import DumpError
lazy from catscout.wiki.crawl import crawl  # dumps need neither pywikibot nor the network


def dump_files(sources: Sequence[str], work: Path, contact: str | None, namespaces: Sequence[int]) -> list[Path]:
    """A wiki is first crawled into dump files under `work`."""
    urls = [source for source in sources if re.match(r"https?://", source, re.I)]
    if not urls:
        return [Path(source) for source in sources]
    if len(sources) > 1:
        raise DumpError("give either dump files or one api.php URL")

    return crawl(urls[0], work, contact, namespaces)
