"""Asks a wiki which of the templates that the conventions list it really has."""

from collections.abc import Callable, Collection, Mapping

from catscout.languages.conventions import Role
from catscout.pages.page import TEMPLATE
from catscout.pages.site import SiteInfo, Title
from catscout.settings import Settings
from catscout.wiki.api import Reply

type Named = Callable[..., Mapping[str, Reply]]  # Reader.named

# What the bot needs to recognise, and what to do if the wiki has no template that it knows for that.
_REMEDIES: dict[Role, tuple[str, str]] = {
    "deletion": ("deletion tags", "name it in feed.deletion_templates"),
    "category_redirect": ("soft category redirects", "name it in categories.closed_templates"),
    "disambiguation": (
        "disambiguation pages",
        "make Template:Disambiguation redirect to it, or name it in feed.deletion_templates to skip them",
    ),
    "uncategorised": ("uncategorised pages", "name it in script.uncategorized_templates"),
}


def existing_templates(named: Named, site: SiteInfo, names: Collection[str]) -> set[str]:
    """The templates that these names lead to on the wiki, through redirects."""
    titles = [site.full(Title(TEMPLATE, name)) for name in names]
    records = named(titles, prop="info", redirects=True).values()
    return {record["title"].partition(":")[2] for record in records if not record.get("missing")}


def describe_gaps(named: Named, site: SiteInfo, settings: Settings) -> str:
    """What the bot could not find out about this wiki's conventions, and what mends each gap."""
    own: dict[Role, Collection[str]] = {
        "deletion": settings.feed.deletion_templates,
        "category_redirect": settings.categories.closed_templates,
        "uncategorised": settings.script.uncategorized_templates,
    }
    gaps = []
    for role, (subject, remedy) in _REMEDIES.items():
        if role == "disambiguation" and "disambiguation" in site.magic_words:
            continue  # the Disambiguator extension marks them
        typed = (site.parse(name.strip("{}"), TEMPLATE) for name in own.get(role, ()))
        names = [*site.conventions.templates(role).plain(), *(title.name for title in typed if title)]
        if not any("*" in name for name in names) and not existing_templates(named, site, names):
            gaps.append(f"No template was found for {subject}; if the wiki has one, {remedy}.")
    return " ".join(gaps) or "the wiki's deletion tags, category redirects and disambiguation pages are recognised"
