"""Draws made-up articles from the specification."""

import random
import re
from dataclasses import dataclass
from itertools import product
from string import Template

from catscout.demo.sample.spec import REGIONS, Kind, SampleSpec

_STARTS = "Al Bren Cor Dun Esk Fal Gar Hol Isk Jor Kel Lun Mar Nor Osk Pel Quen Ros Sel Tor Ul Var Wen Yar Zel"
_MIDDLES = ("", "a", "e", "i", "o")
_ENDS = "bry dal dor fen gast holt lin mere mund nack rith sey stad thel vik wen"
_CHOICE = re.compile(r"<([^<>]*)>")
_LINK = re.compile(r"\$(town|river)\b")
NAMES = tuple(map("".join, product(_STARTS.split(), _MIDDLES, _ENDS.split())))


@dataclass(frozen=True, slots=True)
class Draft:
    title: str
    name: str  # the invented word in the title
    infobox: str
    lead: str
    sections: list[str]
    categories: list[str]


class Writer:
    """Remembers the towns and rivers it has written about, so that later articles can link to them."""

    def __init__(self, spec: SampleSpec, rng: random.Random) -> None:
        self._spec = spec
        self._rng = rng
        self._names = rng.sample(NAMES, len(NAMES))
        self._places: dict[tuple[str, str], list[str]] = {}

    def draft(self, kind_name: str) -> Draft:
        kind = self._spec.kinds[kind_name]
        words, categories = self._draw(kind)
        title = self._fill(kind.title, words)
        words["title"] = title
        fields = "".join(f"| {key} = {self._fill(value, words)}\n" for key, value in kind.fields.items())
        sections = [f"== {head} ==\n{self._fill(text, words)}" for head, text in kind.sections.items()]
        lead = self._fill(kind.lead, words)
        link = f"[[{title}|{words['name']}]]" if title.endswith(")") else f"[[{title}]]"
        self._places.setdefault((kind_name, words["region"]), []).append(link)
        return Draft(title, words["name"], f"{{{{{kind.infobox}\n{fields}}}}}", lead, sections, categories)

    def _draw(self, kind: Kind) -> tuple[dict[str, str], list[str]]:
        rng = self._rng
        year = rng.randint(1820, 1950)
        numbers = {
            "year": year,
            "later": year + rng.randint(5, 60),
            "few": rng.randint(3, 12),
            "many": rng.randint(40, 300),
        }
        words = {"name": self._names.pop(), "region": rng.choice(REGIONS)}
        words |= {key: str(number) for key, number in numbers.items()}
        categories = []
        for facet in map(rng.choice, kind.facets):
            words |= {key: self._fill(text, words) for key, text in facet.items()}
            if "category" in facet:
                categories.append(words.pop("category"))
        return words, categories + [self._fill(name, words) for name in kind.categories]

    def _fill(self, pattern: str, words: dict[str, str]) -> str:
        text = _CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("/")), pattern)
        text = _LINK.sub(lambda kind: self._link(kind[1], words["region"]), text)
        return Template(text).substitute(words).strip()

    def _link(self, kind_name: str, region: str) -> str:
        """A red link while the region has no such place yet."""
        return self._rng.choice(self._places.get((kind_name, region)) or [f"[[{self._names.pop()}]]"])
