"""Templates on a live wiki."""

from collections.abc import Collection

from catscout.wiki.reader import Reader


def is_used(wiki: Reader, template: str, titles: Collection[str]) -> bool:
    """Whether any of the pages uses the template, even through a redirect or another template."""
    records = wiki.records("titles", titles, prop="templates", tltemplates=f"Template:{template}")
    return any("templates" in record for record in records)
