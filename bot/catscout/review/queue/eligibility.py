"""Which pages get no row: those that are no articles, and those that the bot must not name."""

import re
from collections.abc import Collection, Sequence

from catscout.pages.categories import template_names
from catscout.pages.kinds import kind_by_names
from catscout.pages.page import Page
from catscout.pages.wikitext import category_links, visible
from catscout.review.bot import Bot
from catscout.review.queue.deletion import DeletionTags
from catscout.wiki.records import LivePage

_SHORTCUT = 3  # a redirect with a name of so few letters may lead to any template


class Eligibility:
    """Lasts for one run, and asks about each template once."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._tags = DeletionTags(bot.settings.feed, bot.wiki.site)
        redirect_words = "|".join(map(re.escape, bot.wiki.site.words("redirect")))
        # A nomination for deletion stands above a redirect, or wraps it, and so unmakes it.
        self._unmade_redirect = re.compile(rf"(?:^|[=|}}])[ \t]*+(?:{redirect_words})\s*+:?\s*+\[\[", re.I | re.M)
        self._other_names: dict[str, Collection[str]] = {}

    def of(self, pages: Sequence[LivePage], namespaces: Collection[int]) -> list[LivePage]:
        """The pages that may have a row."""
        bot = self._bot
        pages = [page for page in pages if page.namespace in namespaces and self._is_plain_text(page)]
        typed = {page.id: template_names(visible(page.text), bot.wiki.site) for page in pages}
        templates = {name for page in pages for name in (*typed[page.id], *page.templates)}
        self._other_names |= bot.wiki.other_names(sorted(templates - self._other_names.keys()))
        bot.facts({name for page in pages for name in categories_of(bot, page)})  # in one request
        return [page for page in pages if not self._is_marked(page, typed[page.id])]

    def _is_plain_text(self, page: LivePage) -> bool:
        bot = self._bot
        is_text = page.redirect is None and page.content_model == "wikitext"
        is_ours = page.title == bot.wiki.main_page or bot.places.is_own(page.title)
        return is_text and not is_ours

    def _is_marked(self, page: LivePage, typed: Collection[str]) -> bool:
        used = {*typed, *page.templates}
        templates = used.union(*(self._other_names.get(name, ()) for name in used))
        facts = self._bot.facts(categories_of(self._bot, page)).values()
        categories = {name for category in facts for name in (category.name, category.english) if name}
        telling = {*typed, *(name for name in templates if len(name) > _SHORTCUT)}
        return bool(
            self._tags.are_among(typed, templates, categories)
            or kind_by_names(page, telling, categories, self._bot.wiki.site)
            or self._unmade_redirect.search(visible(page.text))
        )


def categories_of(bot: Bot, page: Page) -> set[str]:
    """The wiki's list lags behind the text. On a draft, a category is added as a plain link."""
    is_draft = page.namespace not in bot.wiki.article_namespaces
    text = page.text.replace("[[:", "[[") if is_draft else page.text
    return {*page.categories, *category_links(text, bot.wiki.site)}
