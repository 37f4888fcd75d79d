"""What the review script must know of one wiki and its bot. The script's files require it as settings.json."""

import html

from catscout.errors import SettingsError
from catscout.review.bot import Bot
from catscout.review.queue.deletion import DeletionTags
from catscout.rules import marks
from catscout.suggestions.listing import REASONS

_WORD_PREFIX = "script-"


def script_settings(bot: Bot) -> dict[str, object]:
    return {
        "bot": _account(bot),
        "report": bot.places.report,
        "rejected": bot.places.rejected,
        "blocklist": bot.places.blocklist,
        "service": bot.settings.service.url,
        "namespaces": bot.settings.feed.namespaces,
        "language": bot.say.language,
        "direction": bot.say.direction,
        "words": _words(bot),
        "names": _names(bot),
    }


def _account(bot: Bot) -> str:
    """The script trusts this account's edit summaries, and nothing else."""
    if account := bot.wiki.user or (bot.settings.report.page and bot.places.owner):
        return account
    raise SettingsError("the script must know the bot's account: set CATSCOUT_USER and CATSCOUT_PASSWORD")


def _words(bot: Bot) -> dict[str, str]:
    """The script's own words, and those in which the report gives reasons."""
    texts = bot.say.texts
    own = {key.removeprefix(_WORD_PREFIX): text for key, text in texts.items() if key.startswith(_WORD_PREFIX)}
    shared = ["semicolon", *(f"reason-{kind}" for kind in REASONS)]
    return own | {key: html.unescape(texts[key]) for key in shared}


def _names(bot: Bot) -> dict[str, object]:
    """Lists of names with the wildcard *, but for the last two, which are regular expressions."""
    site = bot.wiki.site
    templates = site.conventions.templates
    deletion = DeletionTags(bot.settings.feed, site)
    return {
        "defaultSort": site.words("defaultsort"),
        "stubTemplates": templates("stub").patterns,
        "uncategorizedTemplates": _uncategorized_templates(bot),
        "categoryRedirectTemplates": templates("category_redirect").patterns,
        "disambiguationTemplates": templates("disambiguation").patterns,
        "deletionTemplates": deletion.templates,
        "deletionCategories": deletion.categories,
        "notDiffusing": marks.NOT_DIFFUSING.pattern,
        "allIncluded": marks.ALL_INCLUDED.pattern,
    }


def _uncategorized_templates(bot: Bot) -> tuple[str, ...]:
    """An operator who lists them has the last word. Otherwise the language's usual names count too."""
    settings = bot.settings.script
    if "uncategorized_templates" in settings.model_fields_set:
        return settings.uncategorized_templates
    usual = bot.wiki.site.conventions.templates("uncategorised").plain()
    return tuple(dict.fromkeys([*settings.uncategorized_templates, *usual]))
