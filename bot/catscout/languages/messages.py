"""The bot's words on the wiki: English, under the wiki's language, under the operator's own."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from string import Template

import yaml

from catscout.errors import SettingsError

_FOLDER = Path(__file__).with_name("wording")


class Messages:
    def __init__(
        self, wiki_language: str, language: str | None = None, reworded: Mapping[str, str] = frozendict()
    ) -> None:
        files = {path.stem: path for path in _FOLDER.glob("*.yaml")}
        if language and language not in files:
            raise SettingsError(f"language: choose from {', '.join(sorted(files))}, and reword under 'messages'")
        chosen = files.get(language or wiki_language.partition("-")[0], files["en"])
        self.texts: dict[str, str] = _read(files["en"]) | _read(chosen)
        for key, text in reworded.items():
            self._check(key, text)
        self.texts |= reworded

    def __call__(self, key: str, /, **values: object) -> str:
        return Template(self.texts[key]).safe_substitute(values)

    def percent(self, share: float) -> str:
        return self("percent", number=round(share * 100))

    def _check(self, key: str, text: str) -> None:
        if key not in self.texts:
            nearest = difflib.get_close_matches(key, self.texts, n=1, cutoff=0)[0]
            raise SettingsError(f"messages: unknown key '{key}'; the nearest valid one is '{nearest}'")
        known = Template(self.texts[key]).get_identifiers()
        if unknown := set(Template(text).get_identifiers()) - set(known):
            raise SettingsError(f"messages.{key}: ${min(unknown)} is not filled in; only these are: {known}")


def _read(path: Path) -> dict[str, str]:
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))
