"""Writes into bot/catscout/languages/conventions/ what MediaWiki and pywikibot know about each language.

    python -m tools.conventions

Run it after moving to a newer MediaWiki or pywikibot; it takes about two minutes. The lists of templates, categories
and titles in those files are edited by hand, and are kept.
"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import yaml
from testwiki.server import MediaWiki

from catscout.languages.conventions import FOLDER, LanguageFile
from catscout.pages.site import KEPT_WORDS

# Where a Wikipedia's address, and the language code of its older dumps, is not the language's code.
WIKIPEDIA_CODES = {
    "als": "gsw", "bat-smg": "sgs", "be-x-old": "be-tarask", "fiu-vro": "vro", "no": "nb", "roa-rup": "rup",
    "simple": "en", "zh-classical": "lzh", "zh-min-nan": "nan", "zh-yue": "yue",
}  # fmt: skip
SITE_NAME = "testwiki"  # the project namespace is named after the site, so it says nothing about the language


def main() -> None:
    with TemporaryDirectory() as folder:
        wiki = MediaWiki(Path(folder))
        wiki.install()
        exported = Path(folder, "languages.json")
        wiki.maintain(str(Path(__file__).resolve().with_suffix(".php")), str(exported))
        write_files(json.loads(exported.read_text()))


def write_files(languages: dict[str, dict]) -> None:
    files = {code: _generated(code, languages) for code in languages}
    for code, language in languages.items():
        files.setdefault(language["tag"], LanguageFile(same_as=code))
    for old_code, code in WIKIPEDIA_CODES.items():
        files.setdefault(old_code, LanguageFile(same_as=code))
    for code, names in _category_redirect_templates().items():
        known = files[WIKIPEDIA_CODES.get(code, code)].templates.setdefault("category_redirect", [])
        known += [name for name in names if name not in known]
    first_with_letters: dict[str, str] = {}
    for code, file in sorted(files.items(), reverse=True):
        if file.letters and first_with_letters.setdefault(file.letters, code) != code:
            file.letters_as = first_with_letters[file.letters]
            file.letters = ""
        text = yaml.safe_dump(
            msgspec.to_builtins(file), allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
        )
        (FOLDER / f"{code}.yaml").write_text(text, encoding="utf-8")


def _generated(code: str, languages: dict[str, dict]) -> LanguageFile:
    path = FOLDER / f"{code}.yaml"
    kept = msgspec.yaml.decode(path.read_bytes(), type=LanguageFile) if path.exists() else LanguageFile()
    language = languages[code]
    fallbacks = [name for name in language["fallbacks"] if name in languages and name != "en"]
    return msgspec.structs.replace(
        kept,
        fallbacks=fallbacks,
        namespaces=_namespaces(language, languages["en"]),
        words=_words(language, None if code == "en" else languages["en"]),
        letters=" ".join(letter + converted for letter, converted in language["letters"].items()),
        letters_as=None,
    )


def _namespaces(language: dict, english: dict) -> dict[int, list[str]]:
    """In lower case, as MediaWiki compares them."""
    names: dict[int, list[str]] = {}
    for name, number in language["namespaces"].items():
        if name not in english["namespaces"] and SITE_NAME not in name:
            names.setdefault(number, []).append(name.replace("_", " "))
    return {number: list(dict.fromkeys(names[number])) for number in sorted(names)}


def _words(language: dict, english: dict | None) -> dict[str, list[str]]:
    """MediaWiki lists a word as a flag for its case, then its spellings."""
    words = {}
    for key in filter(language["words"].__contains__, KEPT_WORDS):
        inherited = english["words"][key] if english else []
        if spellings := [word for word in language["words"][key][1:] if word not in inherited]:
            words[key] = spellings
    return words


def _category_redirect_templates() -> dict[str, tuple[str, ...]]:
    os.environ["PYWIKIBOT_NO_USER_CONFIG"] = "2"
    from pywikibot.families.wikipedia_family import Family  # importing it reads the environment

    return {code: names for code, names in Family.category_redirect_templates.items() if names}


if __name__ == "__main__":
    main()
