"""The bot's words on the wiki: English, under the wiki's language, under the operator's own."""

import difflib
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from string import Template

import yaml
lazy from babel import Locale
lazy from babel.dates import format_date
lazy from babel.numbers import format_decimal

from catscout.errors import SettingsError

_WORDING = Path(__file__).with_name("wording")
_FOLDERS = (_WORDING, _WORDING / "script")
_ENGLISH = "en"
_LOCALES = frozendict(en="en_GB")  # MediaWiki's English puts the day before the month
_PLURAL = re.compile(r"\{\{PLURAL:\$(\w+)\|([^{}]*)\}\}", re.I)
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many")  # in CLDR's order, which "other" ends


def languages() -> list[str]:
    return sorted(path.stem for path in _WORDING.glob("*.yaml"))


def read_wording(language: str) -> dict[str, str]:
    """The messages of the bot and of the review script, as far as this language has them."""
    texts: dict[str, str] = {}
    for folder in _FOLDERS:
        path = folder / f"{language}.yaml"
        if path.exists():
            texts |= yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return texts


class Messages:
    """Called with a message's key and its values, it gives the sentence. Numbers and dates take the local form."""

    def __init__(
        self,
        wiki_language: str,
        language: str | None = None,
        reworded: Mapping[str, str] = frozendict(),
        fallbacks: Sequence[str] = (),
    ) -> None:
        """`fallbacks` are the languages in which MediaWiki looks for a message that the wiki's own lacks."""
        if language and language not in languages():
            raise SettingsError(f"language: choose from {', '.join(languages())}, and reword under 'messages'")
        self.language = language or _first_available([wiki_language, *fallbacks])
        self._locale = Locale.parse(_LOCALES.get(self.language, self.language))
        self.direction = self._locale.text_direction
        self.texts = read_wording(_ENGLISH) | read_wording(self.language)
        for key, text in reworded.items():
            self._check(key, text)
        self.texts |= reworded

    def __call__(self, key: str, /, **values: object) -> str:
        text = _PLURAL.sub(lambda plural: self._plural_form(plural, values), self.texts[key])
        return Template(text).safe_substitute({name: self._format(value) for name, value in values.items()})

    def percent(self, share: float) -> str:
        """A small share gets a decimal, so that it does not read as none."""
        return self("percent", number=round(share * 100) or round(share * 100, 1))

    def short_date(self, day: date) -> str:
        return format_date(day, "medium", self._locale)

    def _format(self, value: object) -> str:
        match value:
            case datetime():
                return f"{format_date(value, 'long', self._locale)} {value:%H:%M} (UTC)"
            case date():
                return format_date(value, "long", self._locale)
            case int() | float():
                return format_decimal(value, locale=self._locale)
        return str(value)

    def _plural_form(self, plural: re.Match[str], values: Mapping[str, object]) -> str:
        """As in MediaWiki: the forms follow CLDR's order, and the last one stands in for those left out."""
        number = values.get(plural[1])
        forms = plural[2].split("|")
        rule = self._locale.plural_form
        categories = [category for category in _PLURAL_CATEGORIES if category in rule.tags]
        category = rule(number) if isinstance(number, int | float) else "other"
        return dict(zip(categories, forms, strict=False)).get(category, forms[-1])

    def _check(self, key: str, text: str) -> None:
        if key not in self.texts:
            nearest = difflib.get_close_matches(key, self.texts, n=1, cutoff=0)[0]
            raise SettingsError(f"messages: unknown key '{key}'; the nearest valid one is '{nearest}'")
        known = Template(self.texts[key]).get_identifiers()
        if unknown := set(Template(text).get_identifiers()) - set(known):
            raise SettingsError(f"messages.{key}: ${min(unknown)} is not filled in; only these are: {known}")


def _first_available(codes: Sequence[str]) -> str:
    """A regional code such as pt-br counts as its language."""
    available = languages()
    wanted = (code.partition("-")[0] for code in codes)
    return next((language for language in wanted if language in available), _ENGLISH)
