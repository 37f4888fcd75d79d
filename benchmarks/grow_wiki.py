"""Grows a wiki of any size from real dumps, for measuring time and memory only.

    grow_wiki.py [--like-enwiki] ARTICLES FOLDER DUMP...

Each article is the head of one real page and a passage of another, moved to an invented region: rare words and links
are respelt for that region or replaced by new ones, and categories get a regional variant. Regions, new words and
link targets are drawn from power laws, so vocabulary, links and category sizes keep growing as real ones do.

--like-enwiki adds redirects, templates and more categories, in about the shares that English Wikipedia has. Its
articles are stubs, so that 7 million of them fit on one machine.
"""

import argparse
import random
import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from joblib import Parallel, delayed

from catscout.pages import wikitext
from catscout.pages.article import read_article
from catscout.pages.dump import Dump, write_dump
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.site import SiteInfo

SITE = SiteInfo("grownwiki")
ARTICLES_PER_PART = 25_000
COMMON = 60  # pages that must use a word for it to stay as it is
SYLLABLES = [a + b for a in "bdfghjklmnprstvwz" for b in "aeiou"]
PIECE = re.compile(r"(?<=\[\[)([^\[\]|:]+)(?=[\]|])|([A-Za-z]{5,})")


@dataclass(frozen=True)
class Shape:
    head: int  # characters; 0 for the start of the lead alone
    passage: int
    region_tail: float
    ending: str
    # For each article.
    redirects: float = 0
    templates: float = 0
    empty_categories: float = 0


PLAIN = Shape(2_000, 900, 0.41, "bz2")  # about 300,000 categories at 1,000,000 articles from the English corpora
ENWIKI = Shape(0, 150, 0.75, "gz", redirects=1.65, templates=0.13, empty_categories=0.08)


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


def moulds(dumps, shape):
    """For each real page: its categories, and two passages as fixed text with slots for links and rare words."""
    pages = [page for dump in map(Dump, dumps) for page in dump if page.namespace == 0 and page.redirect is None]
    split = [wikitext.split_categories(wikitext.visible(page.text), SITE) for page in pages]
    heads = [
        cut(text, 0, shape.head) if shape.head else cut(read_article(page, SITE).lead, 0, 250)
        for page, (_, text) in zip(pages, split, strict=True)
    ]
    more = (cut(text, min(2_000, len(text) // 3), shape.passage) for _, text in split)
    passages = list(zip(heads, more, strict=True))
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


def write_part(path, numbers, articles, sources, shape):
    chance, used = random.Random(numbers.start), set()

    def article(number):
        (names, head, _), (_, _, more) = chance.choice(sources), chance.choice(sources)
        region = int((1 - chance.random()) ** -shape.region_tail) - 1
        place = invent(region + 200).title()
        names = [
            f"{name} in {place}" if region and not re.search("births|deaths|^Living", name) else name for name in names
        ]
        used.update(names)
        passages = (fill(mould, region, articles, chance) for mould in (head, more))
        text = f"It is known in {place}.\n== More ==\n".join(passages)
        links = "".join(f"[[Category:{name}]]\n" for name in names)
        return Page(title(number), text + links, id=number + 1, revision=number + 1, timestamp="2020-01-01T00:00:00Z")

    def redirect(number):
        target = title(chance.choice(numbers))
        return Page(f"{target} {invent(number)}", f"#REDIRECT [[{target}]]", redirect=target)

    def template(number):
        return Page(f"Template:{title(number)}", f"<div>{calls(number + 1, chance)}</div>", TEMPLATE)

    redirects, templates = (scaled(numbers, share) for share in (shape.redirects, shape.templates))
    write_dump(path, SITE, chain(map(article, numbers), map(redirect, redirects), map(template, templates)))
    return used


def scaled(numbers, share):
    return range(int(numbers.start * share), int(numbers.stop * share))


def calls(templates, chance):
    """Two of the first so many."""
    return "".join(f"{{{{{title(int(templates ** chance.random()) - 1)}}}}}" for _ in range(2))


def write_categories(path, names, shape):
    chance = random.Random(0)

    def category(name):
        parent = f"[[Category:{name.rpartition(' in ')[0] or 'Contents'}]]"
        more = f"{calls(3_000, chance)}[[Category:{chance.choice(names)}]]" if shape.templates else ""
        return Page(f"Category:{name}", parent + more, CATEGORY)

    write_dump(path, SITE, map(category, names))


def main(articles, folder, dumps, shape):
    folder.mkdir(parents=True, exist_ok=True)
    sources, size = moulds(dumps, shape), ARTICLES_PER_PART * (1 if shape.head else 4)
    parts = [range(start, min(start + size, articles)) for start in range(0, articles, size)]
    tasks = (
        delayed(write_part)(folder / f"part-{n:03}.xml.{shape.ending}", part, articles, sources, shape)
        for n, part in enumerate(parts)
    )
    used = set()
    for names in Parallel(-1, return_as="generator")(tasks):
        used |= names
    names = sorted(used) + [f"Things in {title(n)}" for n in scaled(range(articles), shape.empty_categories)]
    Parallel(-1)(
        delayed(write_categories)(folder / f"categories-{half}.xml.{shape.ending}", names[half::2], shape)
        for half in (0, 1)
    )
    print(f"{articles:,} articles and {len(names):,} categories, {len(used):,} of them with members, in {folder}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--like-enwiki", action="store_const", const=ENWIKI, default=PLAIN, dest="shape")
    parser.add_argument("articles", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("dumps", type=Path, nargs="+")
    main(**vars(parser.parse_args()))
