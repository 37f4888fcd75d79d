"""Templates on a live wiki, where the English name may be a redirect to a local one."""

from collections.abc import Collection

from catscout.pages.page import TEMPLATE
from catscout.wiki.reader import Reader, names


def template_names(wiki: Reader, english: Collection[str]) -> dict[str, list[str]]:
    titles = {name: f"Template:{name}" for name in english}
    records = wiki.named(titles.values(), redirects=1, prop="redirects", rdnamespace=TEMPLATE, rdlimit="max")
    known = {}
    for name, title in titles.items():
        record = records.get(title, {"title": title})  # there is none after a loop of redirects
        known[name] = [record["title"].partition(":")[2], *names(record, "redirects")]
    return known


def is_used(wiki: Reader, template: str, titles: Collection[str]) -> bool:
    """Whether any of the pages uses the template, even through a redirect or another template."""
    records = wiki.records("titles", titles, prop="templates", tltemplates=f"Template:{template}")
    return any("templates" in record for record in records)
