"""What the sample wiki is written from: one data file a language."""

from importlib.resources import files
from typing import Literal

import msgspec

type Language = Literal["en", "de"]
REGIONS = ("Avrenne", "Kelthar", "Morvask", "Sundrel", "Tessary")


class Kind(msgspec.Struct):
    """How the articles about one kind of thing are worded."""

    share: int
    infobox: str
    fields: dict[str, str]
    lead: str
    sections: dict[str, str]
    title: str = "$name"
    categories: list[str] = []
    facets: list[list[dict[str, str]]] = []  # an article takes its words, and perhaps a category, from one of each list


class Overview(msgspec.Struct):
    title: str
    text: str
    category: str


class SampleSpec(msgspec.Struct):
    namespaces: dict[int, str]
    made_up: str
    stub: str
    unsourced: str
    tree: dict[str, list[str]]
    category_texts: dict[str, str]
    templates: dict[str, str]
    land: Overview
    region: Overview
    misfits: dict[str, str]
    kinds: dict[str, Kind]


def read_spec(language: Language) -> SampleSpec:
    file = files("catscout.demo.sample").joinpath(f"{language}.yaml")
    return msgspec.yaml.decode(file.read_bytes(), type=SampleSpec)
