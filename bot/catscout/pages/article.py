"""Takes an article apart into what a model can learn from. Category links are in none of the parts."""

import html
import re
from collections.abc import Collection
from dataclasses import dataclass

from catscout.pages import wikitext
from catscout.pages.page import MAIN, Page
from catscout.pages.site import SiteInfo

MAX_READ = 200_000  # characters; categories are found in the whole page, words only in its two ends
MAX_LEAD = 1_500
MAX_SENTENCE = 400
MAX_FIELD = 600
MIN_BOX_FIELDS = 3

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
    if len(text) > MAX_READ:
        text = f"{text[: MAX_READ // 2]}\n{text[-MAX_READ // 2 :]}"
    text = _URL.sub("", _LANGUAGE_LINK.sub("", _REFERENCE.sub("", text))).strip()
    templates = wikitext.templates(text)
    outermost = _outermost(templates)
    body = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(" ", _without(text, outermost)))
    lead = _lead(body)
    end = _SENTENCE_END.search(lead, 10, MAX_SENTENCE)
    return Article(
        title=page.title if page.namespace == MAIN else page.title.partition(":")[2],
        categories=tuple(categories),
        sentence=" ".join(lead[: end.end() if end else MAX_SENTENCE].split()),
        lead=lead,
        body=body,
        links=tuple(dict.fromkeys(_LINK_TARGET.findall(text))),
        templates=tuple(dict.fromkeys(span.name for span in templates if _names_a_template(span.name))),
        headings=tuple(heading.strip() for heading in _HEADING.findall(f"\n{body}")),
        fields=tuple(_box_fields(text, outermost)),
        size=len(text),
    )


def _names_a_template(name: str) -> bool:
    return bool(name) and name[0] != "#" and not (":" in name and name.partition(":")[0].isupper())


def _outermost(templates: list[wikitext.Span]) -> list[wikitext.Span]:
    found: list[wikitext.Span] = []
    for span in reversed(templates):
        if not found or span.end <= found[-1].start:
            found.append(span)
    return found[::-1]


def _without(text: str, spans: list[wikitext.Span]) -> str:
    """Of a template within a line, a year stays: that is how many first sentences give dates."""
    pieces, position = [], 0
    for span in spans:
        inline = text[span.start - 1 : span.start] not in ("", "\n", "}") and span.end - span.start < 100
        years = _YEAR_ARGUMENT.findall(text, span.start, span.end) if inline else ()
        pieces += [text[position : span.start], f" {years[0]} " if years else " " * inline]
        position = span.end
    return "".join([*pieces, text[position:]])


def _lead(body: str) -> str:
    text = _TABLE_LINE.sub("\n", f"\n{body[: 8 * MAX_LEAD]}").lstrip()[: 3 * MAX_LEAD]
    heading = text.find("\n==", 40)
    text = _FILE.sub("", text if heading < 0 else text[:heading])
    return _MARKUP.sub("", _LINK.sub(lambda link: link[1], text)).strip()[:MAX_LEAD]


def _box_fields(text: str, outermost: list[wikitext.Span]) -> list[tuple[str, str]]:
    """An infobox goes by many names; what marks it is several fields, in a template above the first heading."""
    first_heading = text.find("\n==", 40) % (len(text) + 1)
    found = []
    for span in outermost:
        if span.start > first_heading:
            break
        fields = _FIELD.findall(text, span.start, span.end - 2)
        if len(fields) >= MIN_BOX_FIELDS:
            found += [(key.strip(), value.strip()[:MAX_FIELD]) for key, value in fields if value.strip()]
    return found


def passed_over(page: Page) -> str | None:
    """Why a page cannot be read as an article, if it cannot."""
    if page.content_model != "wikitext":
        return "not wikitext"
    if len(page.text) > wikitext.MAX_PAGE_CHARACTERS:
        return "too large"
    return None if page.title and page.text and not page.text.isspace() else "empty"


def is_article(page: Page, namespaces: Collection[int]) -> bool:
    return page.namespace in namespaces and page.redirect is None and not passed_over(page)
