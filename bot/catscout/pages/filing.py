"""Where a page stands once its templates have been followed."""

from collections.abc import Sequence
from dataclasses import dataclass

from catscout.pages import wikitext
from catscout.pages.kinds import KINDS, Kind, kind_by_names
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.pages.templates.expander import Effects, expand
from catscout.pages.templates.library import Library


@dataclass(frozen=True, slots=True)
class Filing:
    written: tuple[str, ...] = ()  # the categories that its own text links it into
    by_template: tuple[str, ...] = ()  # those that only templates add, hidden ones too
    unknown: bool = False  # a template may file it in further categories, which cannot be worked out offline
    kind: Kind | None = None  # None for an article

    @property
    def categories(self) -> tuple[str, ...]:
        return self.written + self.by_template


def plain_filing(page: Page, linked: Sequence[str], templates: Sequence[str], site: SiteInfo) -> Filing:
    """Without following templates, from the category links and template names that were read from the page."""
    by_template = tuple(name for name in page.categories if name not in linked)
    return Filing(tuple(linked), by_template, kind=kind_by_names(page, templates, linked, site))


def expanded_filing(page: Page, library: Library, linked: Sequence[str] | None = None) -> Filing:
    """A live wiki's list of the page's categories takes the place of ours. `linked` spares reading them again."""
    shown = wikitext.visible(page.text)
    if linked is None:
        linked = wikitext.split_categories(shown, library.site)[0]
    calls = wikitext.templates(shown)
    names = list(dict.fromkeys(call.name for call in calls))
    if not _may_matter(shown, calls, names, library):
        return plain_filing(page, linked, names, library.site)
    effects = expand(page, shown, library)
    marked = next((kind for kind in KINDS if kind in effects.roles), None)
    kind = marked or kind_by_names(page, names, [*linked, *effects.categories], library.site)
    if page.has_true_categories:
        return Filing(tuple(linked), tuple(name for name in page.categories if name not in linked), kind=kind)
    by_template = tuple(name for name in effects.categories if name not in linked)
    unknown = effects.unknown or not effects.possible.issubset([*linked, *by_template])
    return Filing(in_effect(linked, effects), by_template, unknown, kind)


def in_effect(linked: Sequence[str], effects: Effects) -> tuple[str, ...]:
    """Without the links that stand in a branch that is not taken, or in an argument that is thrown away."""
    if not effects.complete:
        return tuple(linked)
    return tuple(name for name in linked if name in effects.categories or name in effects.possible)


def _may_matter(shown: str, calls: list[wikitext.Span], names: list[str], library: Library) -> bool:
    """A quick look that spares most pages the preprocessor."""
    if any(map(library.name_matters, names)):
        return True
    for call in wikitext.outermost(calls):
        before = shown[max(0, call.start - wikitext.MAX_LINK_TARGET) : call.start]
        in_link = before.rpartition("[[")[2] if before.rfind("[[") > max(map(before.rfind, ("]]", "|"))) else ""
        if library.mentions_category(in_link + shown[call.start : call.end]):
            return True
    return "" in names  # a name that is put together from others, or a condition on one
