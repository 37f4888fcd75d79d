"""Puts one made-up page before the rules."""

from catscout.pages.article import read_article
from catscout.pages.page import CategoryFacts, Page
from catscout.pages.site import SiteInfo
from catscout.rules.offering import Case, Policy, Rules

FISH = "The cod is a fish."


def category(name, **facts):
    return CategoryFacts(name, **{"has_page": True, "members": 3, **facts})


def judge(
    candidates,
    *facts,
    text=FISH,
    has=(),
    title="Cod",
    contradict=lambda a, b: False,
    single=(),
    is_excerpt=False,
    **policy,
):
    known = {fact.name: fact for fact in facts}

    def lookup(names):
        return {name: known.get(name) or category(name) for name in names}

    case = Case(read_article(Page(title, text), SiteInfo()), has, candidates, is_excerpt=is_excerpt)
    return Rules(lookup, contradict, single.__contains__, Policy(**policy)).judge([case])[0]


def offers(candidates, *facts, **options):
    return list(judge(candidates, *facts, **options).offers.values())
