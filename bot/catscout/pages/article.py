"""Takes an article apart into what a model can learn from. Category links are in none of the parts."""

import html
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from operator import itemgetter

from catscout.pages import wikitext
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo

MAX_READ = 200_000  # characters; categories are found in the whole page, words only in its two ends
MAX_LEAD = 1_500
MAX_SENTENCE = 400
MAX_FIELD = 600
MIN_BOX_FIELDS = 3
_MIN_LEAD = 40
_MIN_SENTENCE = 10
_LEAD_WITH_TABLES = 8 * MAX_LEAD
_LEAD_WITH_MARKUP = 3 * MAX_LEAD
_MAX_INLINE_TEMPLATE = 100

_REFERENCE = re.compile(r"<ref(?:\s[^<>]*+)?(?:(?<=/)>|>(?:[^<]++|<(?!/?ref\b))*+</ref>)", re.I)
_LANGUAGE_LINK = re.compile(r"\[\[(?:[a-z]{2,3}(?:-[a-z]{1,9}){0,2}|simple):[^\[\]|\n]*+\]\]")
_LINK_TARGET = re.compile(r"\[\[([^\[\]{}|<>#:\n]{1,255}+)[\]|#]")
_HEADING = re.compile(r"\n==++([^=\n]{1,100}+)==")
_FIELD = re.compile(r"\|\s*+([^|=\[\]{}\n]{1,40}+)=((?:[^|\n\[{]++|\[\[[^\[\]\n]*+\]\]|\{\{[^{}]*+\}\}|[\[{])*+)")
_YEAR_ARGUMENT = re.compile(r"\| ?(\d{3,4}) ?[|}]")
_URL = re.compile(r"https?://[^\s\]|<]*+")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_TABLE_LINE = re.compile(r"\n(?:[ \t]*+(?:\{\||[|!])|:).*+")
_FILE = re.compile(r"\[\[[^\[\]|:\n]++:[^\[\]|\n]{1,250}\.\w{3,4} ?(?:\|(?:[^\[\]]++|\[\[[^\[\]]*+\]\])*+)?\]\]")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_MARKUP = re.compile(r"''++|__[A-Z]++__|==++[^=\n]*+==++|\x7f")
_ENTITY = re.compile(r"&#?\w{2,8};")
# A full stop after a capital, a short abbreviation or an ordinal number seldom ends a sentence.
_SENTENCE_END = re.compile(r"[.!?](?<=[^\W\d]{3}.|\d{3}.|..[)\"”»].)(?= [^a-z\d(])|[。！？।۔።։]|\n\n")


@dataclass(frozen=True, slots=True)
class Article:
    title: str  # without its namespace prefix
    categories: tuple[str, ...]  # linked in its own text
    sentence: str  # the first one, as plain text
    lead: str  # plain text, starting with the first sentence
    body: str  # everything outside templates and references, with some markup left in
    links: tuple[str, ...]  # targets, as typed
    templates: tuple[str, ...]  # names, as typed
    headings: tuple[str, ...]
    fields: tuple[tuple[str, str], ...]  # the filled fields of infoboxes
    size: int  # characters, without category links, language links and references


def read_article(page: Page, site: SiteInfo) -> Article:
    categories, text = wikitext.split_categories(wikitext.visible(page.text), site)
    text = _content(text)
    templates = wikitext.templates(text)
    outermost = wikitext.outermost(templates)
    body = _TAG.sub(" ", _without(text, outermost))
    body = _ENTITY.sub(lambda entity: html.unescape(entity[0]), body)
    lead = _lead(body)
    return Article(
        title=page.name,
        categories=tuple(categories),
        sentence=_first_sentence(lead),
        lead=lead,
        body=body,
        links=tuple(dict.fromkeys(_LINK_TARGET.findall(text))),
        templates=tuple(filter(_names_a_template, dict.fromkeys(span.name for span in templates))),
        headings=tuple(heading.strip() for heading in _HEADING.findall(f"\n{body}")),
        fields=tuple(_infobox_fields(text, outermost)),
        size=len(text),
    )


def _content(text: str) -> str:
    """Without what says little about the subject: references, language links and URLs."""
    if len(text) > MAX_READ:
        half = MAX_READ // 2
        text = f"{text[:half]}\n{text[-half:]}"
    text = _REFERENCE.sub("", text)
    text = _LANGUAGE_LINK.sub("", text)
    return _URL.sub("", text).strip()


def _names_a_template(name: str) -> bool:
    """Not a parser function such as #if: or DEFAULTSORT:."""
    prefix, colon, _ = name.partition(":")
    return bool(name) and name[0] != "#" and not (colon and prefix.isupper())


def _without(text: str, templates: list[wikitext.Span]) -> str:
    """Of a short template within a line, a year stays: that is how many first sentences give dates."""
    pieces = []
    position = 0
    for _, start, end in templates:
        pieces.append(text[position:start])
        if end - start < _MAX_INLINE_TEMPLATE and start > 0 and text[start - 1] not in "\n}":
            year = _YEAR_ARGUMENT.search(text, start, end)
            pieces.append(f" {year[1]} " if year else " ")
        position = end
    pieces.append(text[position:])
    return "".join(pieces)


def _lead(body: str) -> str:
    """Each step looks only at as much text as the next ones can need."""
    text = _TABLE_LINE.sub("\n", f"\n{body[:_LEAD_WITH_TABLES]}")
    text = text.lstrip()[:_LEAD_WITH_MARKUP]
    text = _FILE.sub("", text[: _first_heading(text)])
    text = _LINK.sub(itemgetter(1), text)
    return _MARKUP.sub("", text).strip()[:MAX_LEAD]


def _first_sentence(lead: str) -> str:
    full_stop = _SENTENCE_END.search(lead, _MIN_SENTENCE, MAX_SENTENCE)
    end = full_stop.end() if full_stop else MAX_SENTENCE
    return " ".join(lead[:end].split())


def _first_heading(text: str) -> int:
    """Where the lead ends. A heading at the very top does not end it."""
    start = text.find("\n==", _MIN_LEAD)
    return len(text) if start < 0 else start


def _infobox_fields(text: str, outermost: list[wikitext.Span]) -> Iterator[tuple[str, str]]:
    """An infobox goes by many names; what marks it is several fields, in a template above the first heading."""
    first_heading = _first_heading(text)
    for _, start, end in outermost:
        if start > first_heading:
            break
        fields = _FIELD.findall(text, start, end - len("}}"))
        if len(fields) >= MIN_BOX_FIELDS:
            yield from ((key.strip(), filled[:MAX_FIELD]) for key, value in fields if (filled := value.strip()))


def passed_over(page: Page) -> str | None:
    """Why a page cannot be read as an article, if it cannot."""
    if page.content_model != "wikitext":
        return "not wikitext"
    if len(page.text) > wikitext.MAX_PAGE_CHARACTERS:
        return "too large"
    return None if page.title and page.text and not page.text.isspace() else "empty"


def is_article(page: Page, namespaces: Collection[int]) -> bool:
    return page.namespace in namespaces and page.redirect is None and not passed_over(page)
