"""Batched reads of a wiki's names, pages and categories."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import batched
from typing import Any

from catscout.pages.categories import category_facts, redirect_through
from catscout.pages.page import CATEGORY, TEMPLATE, CategoryFacts
from catscout.pages.site import SiteInfo, Title
from catscout.wiki.api import Api, Reply
from catscout.wiki.errors import WikiError
from catscout.wiki.records import LivePage

BATCH = 50  # the most pages that anyone may ask for at once
TEXT = {"rvprop": "ids|timestamp|content", "rvslots": "main"}
ARTICLES = {"prop": "info|revisions|categories|pageprops", "cllimit": "max", "ppprop": "disambiguation", **TEXT}
_WITH_TEMPLATES = {**ARTICLES, "prop": f"{ARTICLES['prop']}|templates", "tlnamespace": TEMPLATE, "tllimit": "max"}
CATEGORIES = {
    "prop": "info|revisions|categories|categoryinfo|langlinks|templates",
    **{"cllimit": "max", "lllang": "en", "lllimit": "max", "tllimit": "max", **TEXT},
}
_ENGLISH_REDIRECT = "Template:Category redirect"


class Reader:
    def __init__(self, api: Api) -> None:
        self.api = api
        about = "general|namespaces|namespacealiases|magicwords"
        first_user = {"list": "users", "ususerids": 1, "usprop": "registration"}
        found = next(api.query(meta="siteinfo|userinfo", siprop=about, uiprop="rights|groups|blockinfo", **first_user))
        if "general" not in found:
            raise WikiError(f"{api.url} does not answer as MediaWiki's api.php does")
        self.site = _site_info(found)
        self.address = _address(found["general"])
        first_account: Reply = next(iter(found.get("users", ())), {})
        self.founded: str = first_account.get("registration") or ""
        self.main_page: str = found["general"]["mainpage"]
        self.fallbacks = tuple(language["code"] for language in found["general"].get("fallback", ()))
        self.article_namespaces = frozenset(space["id"] for space in found["namespaces"].values() if space["content"])
        self.account: Reply = found["userinfo"]
        self.limit = 500 if "apihighlimits" in self.account.get("rights", ()) else BATCH

    def records(self, key: str, values: Iterable[object], **parameters: object) -> Iterator[Reply]:
        """The API's record of each page named by `key`: titles, pageids or revids."""
        for batch in batched(values, self.limit):
            yield from merge(self.api.query(**{key: batch}, **parameters))

    def named(self, titles: Collection[str], **parameters: object) -> dict[str, Reply]:
        """Records by the title that was asked for, however the wiki spells it. Titles on other wikis have none."""
        found = {}
        for batch in batched(titles, self.limit):
            parts = list(self.api.query(titles=batch, **parameters))
            records = {record["title"]: record for record in merge(parts) if not record.get("invalid")}
            steps = [step for part in parts for kind in ("normalized", "redirects") for step in part.get(kind, ())]
            leads_to = {step["from"]: step["to"] for step in steps}
            for title in batch:
                target = title
                for _ in steps:
                    if target in records or target not in leads_to:
                        break
                    target = leads_to[target]
                if target in records:
                    found[title] = records[target]
        return found

    def pages(self, ids: Collection[int]) -> list[LivePage]:
        return _live_pages(self.records("pageids", ids, **_WITH_TEMPLATES))

    def titled_pages(self, titles: Collection[str]) -> list[LivePage]:
        return _live_pages(self.named(titles, **_WITH_TEMPLATES).values())

    def facts(self, names: Collection[str]) -> dict[str, CategoryFacts]:
        # A name with a "|" in it would ask for other pages.
        titles = {self.site.full(Title(CATEGORY, name)): name for name in names if self.site.category(name) == name}
        records = self.named(titles, **CATEGORIES)
        known = {titles[title]: self.to_facts(record) for title, record in records.items()}
        return {name: known.get(name) or CategoryFacts(name) for name in names}

    def to_facts(self, record: Reply) -> CategoryFacts:
        info = record.get("categoryinfo", {})
        english = [link["title"].partition(":")[2] for link in record.get("langlinks", ())]
        return CategoryFacts(
            name=record["title"].partition(":")[2],
            has_page=not record.get("missing"),
            members=info.get("pages", 0),
            hidden=bool(info.get("hidden")),
            redirect=self._redirect_of(to_page(record)) if "revisions" in record else None,
            parents=names(record, "categories"),
            templates=names(record, "templates"),
            english=english[0] if english else None,
        )

    def _redirect_of(self, category: LivePage) -> str | None:
        redirect = category_facts(category, self.site).redirect
        if redirect or not category.templates or self._redirect_templates.isdisjoint(category.templates):
            return redirect
        # Where another template wraps the mark, the target is unknown. A category that leads to itself is not offered.
        return redirect_through(category, self.site, self._redirect_templates) or category.name

    @cached_property
    def _redirect_templates(self) -> set[str]:
        """Every name of the wiki's templates for soft category redirects.

        They are found from the names that the conventions list, and from a language link to the English template.
        """
        listed = self.site.conventions.templates("category_redirect").plain()
        linking = self.api.query(list="langbacklinks", lbllang="en", lbltitle=_ENGLISH_REDIRECT, lbllimit="max")
        titles = [link["title"] for part in linking for link in part["langbacklinks"] if link["ns"] == TEMPLATE]
        titles += [self.site.full(Title(TEMPLATE, name)) for name in listed]
        records = self.named(titles, redirects=1, prop="redirects", rdnamespace=TEMPLATE, rdlimit="max").values()
        return {name for record in records for name in (record["title"].partition(":")[2], *names(record, "redirects"))}


def merge(parts: Iterable[Reply]) -> list[Reply]:
    """Joins the pieces of each page's record, which the API spreads over continued replies."""
    records: dict[object, Reply] = {}
    for part in parts:
        for piece in part.get("pages", ()):
            record = records.setdefault(piece.get("pageid") or piece.get("title"), {})
            for key, value in piece.items():
                record[key] = record.get(key, []) + value if isinstance(value, list) else value
    return list(records.values())


def content(revision: Reply) -> str:
    """Empty if it has been hidden."""
    return str(revision.get("slots", {}).get("main", {}).get("content", ""))


def names(record: Reply, key: str) -> tuple[str, ...]:
    """The titles listed under a key, without their namespace prefix."""
    return tuple(item["title"].partition(":")[2] for item in record.get(key, ()) if item["ns"])


def to_page(record: Reply) -> LivePage:
    revision = record["revisions"][0]
    text = content(revision)
    return LivePage(
        title=record["title"],
        text=text,
        namespace=record["ns"],
        id=record["pageid"],
        revision=revision["revid"],
        timestamp=revision["timestamp"],
        redirect=link_target(text) if record.get("redirect") else None,
        content_model=record["contentmodel"],
        categories=names(record, "categories"),
        templates=names(record, "templates"),
        disambiguation="disambiguation" in record.get("pageprops", ()),
        live=True,
    )


def _live_pages(records: Iterable[Reply]) -> list[LivePage]:
    return [to_page(record) for record in records if "revisions" in record]


def link_target(redirect: str) -> str:
    return redirect.partition("[[")[2].partition("]]")[0].partition("|")[0].partition("#")[0].strip(" :")


def _address(general: Reply) -> str:
    """Without the scheme, which changes when a wiki gets a certificate."""
    return f"{general.get('server', '').partition('//')[2]}{general.get('scriptpath', '')}"


def _site_info(found: dict[str, Any]) -> SiteInfo:
    general, spaces = found["general"], found["namespaces"].values()
    canonical = {space["canonical"]: space["id"] for space in spaces if "canonical" in space}
    return SiteInfo(
        name=general["wikiid"],
        language=general["lang"],
        base=general["base"],
        namespaces={space["id"]: space["name"] for space in spaces},
        aliases=canonical | {alias["alias"]: alias["id"] for alias in found["namespacealiases"]},
        case_sensitive=frozenset(space["id"] for space in spaces if space["case"] == "case-sensitive"),
        magic_words={word["name"]: word["aliases"] for word in found.get("magicwords", ())},
    )
