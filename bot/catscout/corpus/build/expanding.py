"""For a wiki with template pages: a second look at its dumps, now that every template is known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import batched
from pathlib import Path

import msgspec
import numpy as np
from joblib import delayed

from catscout.arrays import storage
from catscout.arrays.spill import SpilledStrings
from catscout.arrays.storage import Strings
from catscout.corpus.build.batches import is_category_page, is_other_page
from catscout.corpus.build.reading import in_batches
from catscout.corpus.catalog import Lookup
from catscout.corpus.templates import Templates, category_keys, key_text
from catscout.corpus.words import exact_keys
from catscout.languages.conventions import Role
from catscout.pages.article import is_article, passed_over
from catscout.pages.categories import bare_library, category_facts
from catscout.pages.dump import Dump
from catscout.pages.filing import Filing, expanded_filing
from catscout.pages.page import FILE, CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.pages.templates.sources import Source, Survey
from catscout.support.parallel import pool
from catscout.support.progress import progress

_AT_ONCE = 1_000  # templates


@dataclass
class Expanded:
    """What templates do to a run of pages. The first three lists are about its articles."""

    titles: list[str] = field(default_factory=list)
    timestamps: list[str] = field(default_factory=list)
    filings: list[Filing] = field(default_factory=list)
    categories: list[CategoryFacts] = field(default_factory=list)
    other_pages: Counter[str] = field(default_factory=Counter)
    files: Counter[str] = field(default_factory=Counter)


def collect_templates(
    sources: Strings,
    disambiguations: Iterable[str],
    english: dict[int, str],
    category_pages: list[str],
    site: SiteInfo,
    work: Path,
) -> Templates:
    """`sources` are Source records as JSON, and `english` has the English names of templates by page id."""
    if not len(sources):
        return Templates()
    roles: dict[str, Role] = dict.fromkeys(disambiguations, "disambiguation")
    listed_role = bare_library(site).listed_role
    for source in map(_decode, sources if english else ()):
        if source.id in english and (role := listed_role(english[source.id])):
            roles[source.title.name] = role
    survey = Survey(map(_decode, sources), roles, site)
    records = SpilledStrings(work / "template-records")
    names = []
    for some in batched(map(_decode, sources), _AT_ONCE):
        records.append(Strings.as_json(map(survey.completed, some)))
        names += [key_text(source.title) for source in some]
    # A lookup gives the first place under a key, and of two pages with one title the later one counts.
    names.reverse()
    places = np.arange(len(names))[::-1]
    if site.has_variants:
        names += [site.in_common_script(name) for name in names]
        places = np.tile(places, 2)
    return Templates(records.strings(), Lookup.of(exact_keys(names), places), category_keys(category_pages, site))


def expand_dumps(
    dumps: Sequence[Dump], templates: Templates, namespaces: Sequence[int], work: Path, *, with_articles: bool
) -> Iterator[Expanded]:
    path = work / "templates"
    storage.save(path, templates, durable=False)

    def is_wanted(page: Page) -> bool:
        if "{{" not in page.text or passed_over(page):
            return False
        if is_category_page(page):
            return True
        is_talk = page.namespace % 2 == 1  # their banners are many, slow, and file no article
        return with_articles and (is_article(page, namespaces) or (is_other_page(page, namespaces) and not is_talk))

    pages = progress("following templates", (page for dump in dumps for page in dump), unit="pages")
    tasks = (delayed(_expand)(some, path, dumps[0].site, namespaces) for some in in_batches(filter(is_wanted, pages)))
    yield from pool(return_as="generator")(tasks)


def _expand(pages: list[Page], templates: Path, site: SiteInfo, namespaces: Sequence[int]) -> Expanded:
    library = storage.load(templates, Templates, check=False).library(site)
    expanded = Expanded()
    for page in pages:
        if is_category_page(page):
            expanded.categories.append(category_facts(page, site, library))
        elif page.namespace in namespaces:
            expanded.titles.append(page.title)
            expanded.timestamps.append(page.timestamp)
            expanded.filings.append(expanded_filing(page, library))
        elif not page.has_true_categories:
            counts = expanded.files if page.namespace == FILE else expanded.other_pages
            counts.update(expanded_filing(page, library).by_template)
    return expanded


_decode = msgspec.json.Decoder(Source).decode
