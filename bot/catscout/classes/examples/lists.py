"""Lists of titles as people keep them: typed, pasted as URLs or links, exported from PetScan, or on a wiki page."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Self
from urllib.parse import parse_qs

from catscout.corpus.corpus import Corpus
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
_NEXT_CELL = re.compile(r"\n[|!](?![-}])")
_ENTRY_STARTS = ("*", "#", ";", "|-", "{|")
_LETTER = re.compile(r"[^\W\d]")
_QUOTED = re.compile(r"[\"'](.+)[\"']")
# PetScan writes a quotation mark inside a cell as \", and leaves a backslash as it is, even at the cell's end.
_BACKSLASH_QUOTE = re.compile(r'\\"(?!,"\d*+","|$)')


class TitleReader:
    """`exists` settles what a line means: "1. FC Köln" is a title, and "1. Cologne" a numbered one."""

    def __init__(self, site: SiteInfo, exists: Callable[[str], bool]) -> None:
        self._site = site
        self._exists = exists

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        return cls(corpus.site, lambda title: bool(corpus.titles.find([title])[0] >= 0))

    def file(self, text: str) -> list[str]:
        if re.search(r"^\{\|", text, re.M):
            return self.wiki_page(text)
        lines = self._title_column(text.split("\n"))
        return list(dict.fromkeys(title for line in lines for title in self._line(line.strip())))

    def wiki_page(self, text: str) -> list[str]:
        """The first article that each list item or table row links to."""
        shown = _APPENDIX.split(wikitext.visible(text), maxsplit=1)[0]
        lines = _NEXT_CELL.sub(" ", shown).split("\n")  # a table's cells may each have a line
        entries = (line for line in lines if line.startswith(_ENTRY_STARTS))
        return list(dict.fromkeys(title for entry in entries for title in self._linked(entry)[:1]))

    def titles(self, typed: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(self.title(entry) for entry in typed if entry))

    def title(self, typed: str) -> str:
        """The first reading that names a page, or else the plainest."""
        parsed = map(self._site.parse, _readings(typed))
        titles = [self._site.full(title) for title in parsed if title]
        plainest = titles[0] if titles else typed
        return next(filter(self._exists, titles), plainest)

    def _title_column(self, lines: list[str]) -> Iterable[str]:
        """The titles of a spreadsheet's export, if one of its first lines names their column, or else the lines."""
        for number, line in enumerate(lines[:_HEADER_LINES], 1):
            for delimiter in "\t;,":
                header = [cell.strip(" \"'\xa0").lower() for cell in line.split(delimiter)]
                columns = [header.index(name) for name in _HEADERS if name in header]
                if not columns or len(header) == 1:
                    continue
                # "Page, Arizona" is a title, not the names of two columns.
                if delimiter != "," or not self._exists(self.title(line.strip())):
                    return _cells(lines[number:], delimiter, header, columns[0])
        has_header = lines[0].strip(' "').lower() in ("title", "titles")
        return lines[1:] if has_header else lines

    def _line(self, line: str) -> list[str]:
        if _LINK.search(line):
            has_prose = _LETTER.search(_LINK.sub("", line))
            return self._linked(line)[:1] if has_prose else self._linked(line)
        is_blank = not line.strip(",; \t")
        is_markup = line.startswith(_NOT_A_TITLE) and not _URL.search(line)
        return [] if is_blank or is_markup else [self.title(line)]

    def _linked(self, text: str) -> list[str]:
        titles = map(self._site.parse, _LINK.findall(text))
        return [title.name for title in titles if title and title.namespace == MAIN]


def _readings(typed: str) -> Iterator[str]:
    if link := _LINK.search(typed):
        yield link[1]
    elif url := _URL.search(typed):
        yield from _readings_of_url(path=url[1], query=url[2] or "")
    else:
        yield from _readings_of_text(typed)


def _readings_of_url(path: str, query: str) -> Iterator[str]:
    yield from parse_qs(query).get("title", [])
    if path.count(")") > path.count("("):  # the end of a Markdown link
        path = path[:-1]
    # Wikis put articles under /wiki/, /w/index.php/ or nothing, and a title may hold slashes itself.
    for folders in (1, 2, 0):
        yield path.split("/", folders)[-1]
    yield path.rstrip('",;').split("/", 1)[-1]


def _readings_of_text(typed: str) -> Iterator[str]:
    """Each takes away one more thing that may or may not be part of the title."""
    text = typed.partition("\t")[0]
    yield text
    text = text.rstrip(",;")
    yield text
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
        yield text
    text = text.translate(_STRAIGHT)
    yield text
    if quoted := _QUOTED.fullmatch(text):
        yield quoted[1].replace('""', '"')
        yield quoted[1].replace('\\"', '"')  # as in JSON Lines


def _cells(lines: list[str], delimiter: str, header: list[str], column: int) -> Iterator[str]:
    """The cells of one column, in the rows that are about articles."""
    # PetScan's TSV has no quoting, and some titles start with a quotation mark.
    quote = None if delimiter == "\t" else '"'
    for line in lines:
        line = line[: csv.field_size_limit()]
        if delimiter == ",":
            line = _BACKSLASH_QUOTE.sub('""', line)
        [cells] = csv.reader([line], delimiter=delimiter, quotechar=quote, skipinitialspace=True)
        named = dict(zip(header, cells, strict=False))
        namespace = named.get("namespace", named.get("page_namespace", "")).strip(' "')
        if column < len(cells) and namespace in ("", str(MAIN)):
            yield cells[column].strip()
