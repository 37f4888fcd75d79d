"""Lists of titles as people keep them: typed, pasted as URLs or links, exported from PetScan, or on a wiki page."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import parse_qs

from catscout.pages import wikitext
from catscout.pages.page import MAIN
from catscout.pages.site import SiteInfo

_HEADERS = ("title", "titles", "page_title", "page title", "page", "article")
_HEADER_LINES = 10
_LINK = re.compile(r"\[\[([^\[\]|\n]++)(?:\|[^\[\]\n]*+)?\]\]")
_URL = re.compile(r"https?://[^/\s]++/([^\s?#<>\]]*+)(?:\?([^\s#<>\]]*+))?")
_BULLET = re.compile(r"(?:[*•–-]++|\d{1,6}[.)]) *")
_NOT_A_TITLE = ("#", "==", "{|", "{{", "|", "! ")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')  # word processors curl quotation marks
_APPENDIX = re.compile(r"\n==+ *(?:See also|References|Notes|Further reading|External links) *==")


class TitleReader:
    """`exists` settles what a line means: "1. FC Köln" is a title, and "1. Cologne" a numbered one."""

    def __init__(self, site: SiteInfo, exists: Callable[[str], bool]) -> None:
        self._site, self._exists = site, exists

    def file(self, text: str) -> list[str]:
        if re.search(r"^\{\|", text, re.M):
            return self.wiki_page(text)
        lines = self._title_column(text.split("\n"))
        return list(dict.fromkeys(title for line in lines for title in self._line(line.strip())))

    def wiki_page(self, text: str) -> list[str]:
        """The first article that each list item or table row links to."""
        shown = _APPENDIX.split(wikitext.visible(text), maxsplit=1)[0]
        rows = re.sub(r"\n[|!](?![-}])", " ", shown).split("\n")  # a table's cells may each have a line
        entries = (row for row in rows if row.startswith(("*", "#", ";", "|-", "{|")))
        return list(dict.fromkeys(title for entry in entries for title in self._linked(entry)[:1]))

    def title(self, typed: str) -> str:
        """The first reading that names a page, or else the plainest."""
        titles = [self._site.full(title) for reading in _readings(typed) if (title := self._site.parse(reading))]
        return next(filter(self._exists, titles), titles[0] if titles else typed)

    def _title_column(self, lines: list[str]) -> Iterable[str]:
        """The titles of a spreadsheet's export, if one of its first lines names their column, or else the lines."""
        for start, line in enumerate(lines[:_HEADER_LINES]):
            for delimiter in "\t;,":
                header = [cell.strip(" \"'\xa0").lower() for cell in line.split(delimiter)]
                named = [header.index(name) for name in _HEADERS if name in header]
                # "Page, Arizona" is a title, not the names of two columns.
                if named and len(header) > 1 and not (delimiter == "," and self._exists(self.title(line.strip()))):
                    return _cells(lines[start + 1 :], delimiter, header, named[0])
        return lines[1:] if lines[0].strip(' "').lower() in ("title", "titles") else lines

    def _line(self, line: str) -> list[str]:
        if _LINK.search(line):
            only_links = not re.search(r"[^\W\d]", _LINK.sub("", line))
            return self._linked(line)[: None if only_links else 1]
        blank = not line.strip(",; \t")
        return [] if blank or (line.startswith(_NOT_A_TITLE) and not _URL.search(line)) else [self.title(line)]

    def _linked(self, text: str) -> list[str]:
        return [
            title.name for link in _LINK.findall(text) if (title := self._site.parse(link)) and title.namespace == MAIN
        ]


def _readings(typed: str) -> Iterator[str]:
    if link := _LINK.search(typed):
        yield link[1]
    elif url := _URL.search(typed):
        yield from parse_qs(url[2] or "").get("title", [])
        path = url[1][:-1] if url[1].count(")") > url[1].count("(") else url[1]  # the end of a Markdown link
        # Wikis put articles under /wiki/, /w/index.php/ or nothing, and a title may hold slashes itself.
        yield from (path.split("/", depth)[-1] for depth in (1, 2, 0))
        yield path.rstrip('",;').split("/", 1)[-1]
    else:
        yield (cell := typed.partition("\t")[0])
        yield (cell := cell.rstrip(",;"))
        yield (cell := cell[bullet.end() :] if (bullet := _BULLET.match(cell)) else cell)
        yield (cell := cell.translate(_STRAIGHT))
        if quoted := re.fullmatch(r"[\"'](.+)[\"']", cell):
            yield quoted[1].replace('""', '"')


def _cells(lines: list[str], delimiter: str, header: list[str], column: int) -> Iterator[str]:
    # PetScan's TSV has no quoting, and some titles start with a quotation mark.
    quote = None if delimiter == "\t" else '"'
    for line in lines:
        row = next(
            csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, quotechar=quote, skipinitialspace=True)
        )
        namespace = dict(zip(header, row, strict=False)).get("namespace", "").strip(' "')
        if column < len(row) and namespace in ("", "0"):
            yield row[column].strip()
