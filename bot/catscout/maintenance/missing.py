"""The existing pages that probably belong in a category and are not in it."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from catscout.classes.building import check_examples
from catscout.classes.classifier import Classes, Member
from catscout.classes.definitions import Definition
from catscout.classes.examples.request import Wiki, category_name
from catscout.corpus.corpus import Corpus
from catscout.model.store import Model
from catscout.pages.article import read_article
from catscout.pages.page import Page
from catscout.rules.offering import Case, Policy, Rules

log = logging.getLogger(__name__)


def find_missing(model: Model, typed: str, least: float, policy: Policy, wiki: Wiki | None = None) -> list[Member]:
    """Best first, and under the bot's rules on what may be offered. A live wiki knows the newest members."""
    corpus, category = model.corpus, category_name(model, typed)
    definition = Definition(tuple(wiki.members(category) if wiki else ()), category=category)
    check_examples(corpus, category, definition)
    inside = {*definition.examples, *corpus.titles.names.take(corpus.members_of(category))}
    found = [one for one in Classes(model, {category: definition}).find(least=least) if one.title not in inside]
    learned = model.calibration.contradictions
    rules = Rules(wiki.facts if wiki else model.facts, learned.between, learned.is_single, policy)
    offers = rules.offers(_cases(corpus, found, category))
    left = [member for member, offered in zip(found, offers, strict=True) if offered]
    log.info("Pages that seem to be missing from %s: %d", category, len(left))
    if held := len(found) - len(left):
        log.info("Others that are in a subcategory, or held back by the rules on what may be offered: %d", held)
    return sorted(left, key=lambda member: -member.probability)


def _cases(corpus: Corpus, members: Sequence[Member], category: str) -> list[Case]:
    """Of a page's text, a model keeps the first sentence."""
    rows = corpus.titles.find([member.title for member in members])
    pages = zip(members, corpus.sentences.take(rows), corpus.categories_of(rows), strict=True)
    return [
        Case(replace(read_article(Page(member.title, sentence), corpus.site), categories=tuple(has)), has, [category])
        for member, sentence, has in pages
    ]
