"""Reads facts about categories from the wikitext of category pages and templates."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import mwparserfromhell

from catscout.pages import wikitext
from catscout.pages.page import TEMPLATE, CategoryFacts, Page
from catscout.pages.site import SiteInfo

# Most wikis keep the English name of this template, at least as a redirect.
_SOFT_REDIRECT = re.compile(r"cat(egory)? ?redir(ect)?|see ?cat|kategorie-?weiterleitung|catégorie redirigée", re.I)
# MediaWiki's translations of __HIDDENCAT__ are not in dumps. These cover the larger wikis.
_HIDDEN = re.compile(
    "__(?:HIDDENCAT|VERSTECKTE_KATEGORIE|WARTUNGSKATEGORIE|CATCACHEE|CATEGORÍAOCULTA|CATEGORIAOCULTA|CATOCULTA|"
    "VERBORGENCAT|KATEGORIAUKRYTA|DOLDKAT|СКРЫТАЯ_КАТЕГОРИЯ|ПРИХОВ_КАТ|隐藏分类|隱藏分類|カテゴリ非表示|تصنيف_مخفي)__"
)
_ENGLISH = re.compile(r"\[\[en:Category:([^\[\]|\n]++)\]\]", re.I)
_MAX_CALL = 2_000
MAX_HOPS = 4  # through redirects, and through templates that use templates


@dataclass(frozen=True, slots=True)
class TemplateFacts:
    """What a template does to the pages that use it."""

    name: str
    hides: bool
    uses: tuple[str, ...]  # other templates; a redirect uses its target


def _soft_redirect(shown: str, calls: dict[str, wikitext.Span], site: SiteInfo) -> str | None:
    """The category that a category page sends its members to with a template."""
    for name, span in calls.items():
        if _SOFT_REDIRECT.fullmatch(name) and span.end - span.start <= _MAX_CALL:
            for call in mwparserfromhell.parse(shown[span.start : span.end]).filter_templates(recursive=False):
                if call.has("1"):
                    return site.category(str(call.get("1").value).strip().strip("[]"))
    return None


def category_facts(page: Page, site: SiteInfo) -> CategoryFacts:
    """What the page itself shows. Its members, and what its templates do, are found elsewhere."""
    parents, shown = wikitext.split_categories(wikitext.visible(page.text), site)
    english, calls = _ENGLISH.search(shown), _calls(shown, site)
    return CategoryFacts(
        name=page.title.partition(":")[2],
        has_page=True,
        hidden=bool(_HIDDEN.search(shown)),
        redirect=site.category(page.redirect) if page.redirect else _soft_redirect(shown, calls, site),
        parents=tuple(parents),
        templates=tuple(sorted(calls)),
        english=english[1].strip() if english else None,
    )


def template_facts(page: Page, site: SiteInfo) -> TemplateFacts:
    name = page.title.partition(":")[2]
    if page.redirect:
        return TemplateFacts(name, hides=False, uses=(page.redirect.partition(":")[2],))
    included = re.sub(r"</?includeonly>", "", page.text, flags=re.I)
    pieces = re.split(r"<noinclude>", included, flags=re.I)
    shown = wikitext.visible(pieces[0] + "".join(piece.partition("</noinclude>")[2] for piece in pieces[1:]))
    return TemplateFacts(name, hides=bool(_HIDDEN.search(shown)), uses=template_names(shown, site))


def templates_behind(name: str, lookup: Callable[[str], TemplateFacts | None]) -> dict[str, bool]:
    """A template and all that it uses, each with whether it hides the category whose page it is on."""
    reached: dict[str, bool] = {}
    level = {name}
    for _ in range(MAX_HOPS + 1):
        found = {name: lookup(name) or TemplateFacts(name, False, ()) for name in level if name not in reached}
        reached |= {name: template.hides for name, template in found.items()}
        level = {used for template in found.values() for used in template.uses}
    return reached


def redirect_target(name: str, redirects: Mapping[str, str | None]) -> str:
    for _ in range(MAX_HOPS):
        name = redirects.get(name) or name
    return name


def template_names(shown: str, site: SiteInfo) -> tuple[str, ...]:
    return tuple(sorted(_calls(shown, site)))


def _calls(shown: str, site: SiteInfo) -> dict[str, wikitext.Span]:
    """One call of each template, by its proper name."""
    distinct = {span.name: span for span in wikitext.templates(shown)}
    titles = ((site.parse(name, TEMPLATE), span) for name, span in distinct.items())
    return {title.name: span for title, span in titles if title and title.namespace == TEMPLATE}
