"""Grows a wiki of any size from real dumps, for measuring time and memory only.

    grow_wiki.py ARTICLES FOLDER DUMP...

Each article is the head of one real page and a passage of another, moved to an invented region: rare words and links
are respelt for that region or replaced by new ones, and categories get a regional variant. Regions, new words and
link targets are drawn from power laws, so vocabulary, links and category sizes keep growing as real ones do.
"""

import random
import re
import sys
from collections import Counter
from itertools import chain
from pathlib import Path

from joblib import Parallel, delayed

from catscout.pages import wikitext
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo

SITE = SiteInfo("grownwiki")
ARTICLES_PER_PART = 25_000
HEAD, PASSAGE = 2_000, 900  # characters
COMMON = 60  # pages that must use a word for it to stay as it is
REGION_TAIL = 0.41  # gives about 300,000 categories at 1,000,000 articles from the English corpora
SYLLABLES = [a + b for a in "bdfghjklmnprstvwz" for b in "aeiou"]
PIECE = re.compile(r"(?<=\[\[)([^\[\]|:]+)(?=[\]|])|([A-Za-z]{5,})")


def invent(number):
    word = ""
    while number or not word:
        number, syllable = divmod(number, len(SYLLABLES))
        word += SYLLABLES[syllable]
    return word


def title(number):
    return f"{invent(number % 7919).title()} {invent(number // 7919 + 90).title()}"


def cut(text, start, length):
    start = text.find("\n", start) + 1 if start else 0
    piece = text[start : start + length]
    piece = piece[: piece.rfind(" ")]
    return piece + "}}" * (piece.count("{{") - piece.count("}}")) + "\n"


def moulds(dumps):
    """For each real page: its categories, and two passages as fixed text with slots for links and rare words."""
    pages = [page for dump in map(Dump, dumps) for page in dump if page.namespace == 0 and page.redirect is None]
    split = [wikitext.split_categories(wikitext.visible(page.text), SITE) for page in pages]
    passages = [(cut(text, 0, HEAD), cut(text, min(HEAD, len(text) // 3), PASSAGE)) for _, text in split]
    counts = Counter(word for two in passages for word in set(re.findall("[A-Za-z]{5,}", "".join(two))))

    def mould(text):
        slots = [match for match in PIECE.finditer(text) if match[1] or counts[match[2]] < COMMON]
        edges = [0, *chain.from_iterable(match.span() for match in slots), len(text)]
        return [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)], [(bool(m[1]), m[0]) for m in slots]

    return [(names, mould(head), mould(more)) for (names, _), (head, more) in zip(split, passages, strict=True)]


def fill(mould, region, articles, chance):
    fixed, slots = mould
    pieces = [fixed[0]]
    for (is_link, word), after in zip(slots, fixed[1:], strict=True):
        draw = chance.random()
        if draw < 0.3:
            word = title(int(articles ** chance.random())) if is_link else invent(int(1e8 ** chance.random()))
        elif draw < 0.6 and region:
            word = invent(region) + word
        pieces += [word, after]
    return "".join(pieces)


def write_part(path, numbers, articles, sources):
    chance, used = random.Random(numbers.start), set()

    def article(number):
        (names, head, _), (_, _, more) = chance.choice(sources), chance.choice(sources)
        region = int((1 - chance.random()) ** -REGION_TAIL) - 1
        place = invent(region + 200).title()
        names = [
            f"{name} in {place}" if region and not re.search("births|deaths|^Living", name) else name for name in names
        ]
        used.update(names)
        passages = (fill(mould, region, articles, chance) for mould in (head, more))
        text = f"It is known in {place}.\n== More ==\n".join(passages)
        links = "".join(f"[[Category:{name}]]\n" for name in names)
        return Page(title(number), text + links, id=number + 1, revision=number + 1, timestamp="2020-01-01T00:00:00Z")

    write_dump(path, SITE, map(article, numbers))
    return used


def main(articles, folder, dumps):
    folder.mkdir(parents=True, exist_ok=True)
    sources = moulds(dumps)
    parts = [range(start, min(start + ARTICLES_PER_PART, articles)) for start in range(0, articles, ARTICLES_PER_PART)]
    tasks = (
        delayed(write_part)(folder / f"part-{n:03}.xml.bz2", part, articles, sources) for n, part in enumerate(parts)
    )
    names = sorted(set().union(*Parallel(-1)(tasks)))
    pages = (
        Page(f"Category:{name}", f"[[Category:{name.rpartition(' in ')[0] or 'Contents'}]]", CATEGORY, articles + n + 1)
        for n, name in enumerate(names)
    )
    write_dump(folder / "categories.xml.bz2", SITE, pages)
    print(f"{articles:,} articles and {len(names):,} categories in {folder}")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]])
