"""What editors have done with pages like this one since the training."""

from collections import Counter
from collections.abc import Callable, Sequence

from catscout.suggestions.parsed import ParsedPage
from catscout.suggestions.recent.pages import Neighbour, RecentPages
from catscout.suggestions.recent.vectors import Vector

_SEARCHED = 40  # neighbours, of which some have no categories
_VOTERS = 15
_CLOSEST_VOTERS = 5
_LATEST = 60  # pages
_DECAY = 0.93  # from one page to the one before
_LINKS = 50
_FLOOD = 9  # other pages
_SAME_MOULD = 0.6  # cosine similarity
_NO_VOTE = 0.02  # a weight that abstains, so that a lone distant neighbour does not decide


class Precedents:
    """Votes of the nearest neighbours among recent pages, weighted by a power of their similarity."""

    def __init__(self, recent: RecentPages, page: ParsedPage, vector: Callable[[], Vector]) -> None:
        self._recent = recent
        self._own_categories = len(page.subjects)
        self._nearest = recent.nearest(page.title, vector(), _SEARCHED) if recent else []
        self._voters = [neighbour for neighbour in self._nearest if neighbour.page.categories][:_VOTERS]
        self._votes = _votes(self._voters, power=2)
        self._close_votes = _votes(self._voters[:_CLOSEST_VOTERS], power=4)
        self._gain_votes = _votes(self._voters, power=2, gained_only=True)
        self._link_votes = _link_votes(recent, page)
        self._trend = _trend(recent, page)

    def candidates(self) -> list[str]:
        quotas = ((self._votes, 8), (self._link_votes, 3), (self._trend, 3))
        return [category for votes, quota in quotas for category, _ in votes.most_common(quota + self._own_categories)]

    def similar_members(self, category: str) -> list[str]:
        """The titles of similar pages in a category, best first."""
        return [voter.page.title for voter in self._voters if category in voter.page.categories]

    @property
    def closeness(self) -> float:
        """The similarity of the nearest recent page that has categories."""
        return self._voters[0].similarity if self._voters else 0

    @property
    def is_in_flood(self) -> bool:
        return sum(neighbour.similarity >= _SAME_MOULD for neighbour in self._nearest) >= _FLOOD

    def features(self, category: str, members: int) -> dict[str, float]:
        inside = (voter.similarity for voter in self._voters if category in voter.page.categories)
        outside = (voter.similarity for voter in self._voters if category not in voter.page.categories)
        gainers = (voter.similarity for voter in self._voters if category in voter.page.gained)
        left = self._recent.left[category]
        return {
            "recent/votes": self._votes[category],
            "recent/close_votes": self._close_votes[category],
            "recent/gain_votes": self._gain_votes[category],
            "recent/trend": self._trend[category],
            "recent/nearest_inside": next(inside, 0),
            "recent/nearest_outside": next(outside, 0),
            "recent/nearest_gainer": next(gainers, 0) if self._gain_votes[category] else 0,
            "recent/joined": self._recent.joined[category] / (members + left + 1),
            "recent/left": left / (members + left + 1),
        }


def _votes(voters: Sequence[Neighbour], power: int, *, gained_only: bool = False) -> Counter[str]:
    total = sum(voter.similarity**power for voter in voters) + _NO_VOTE ** (power / 2)
    votes: Counter[str] = Counter()
    for voter in voters:
        categories = voter.page.gained if gained_only else voter.page.categories
        votes.update(dict.fromkeys(sorted(categories), voter.similarity**power / total))
    return votes


def _link_votes(recent: RecentPages, page: ParsedPage) -> Counter[str]:
    """The earlier a link stands, the more it counts."""
    votes: Counter[str] = Counter()
    for place, link in enumerate(page.article.links[:_LINKS]):
        linked = recent.get(link[0].upper() + link[1:])
        if linked and linked.title != page.title:
            votes.update(dict.fromkeys(sorted(linked.categories), 1 / (1 + place / 3)))
    return votes


def _trend(recent: RecentPages, page: ParsedPage) -> Counter[str]:
    """An exponential moving average of the categories that pages have joined."""
    trend: Counter[str] = Counter()
    others = (other for other in recent.latest(_LATEST) if other.title != page.title)
    for age, other in enumerate(others):
        trend.update(dict.fromkeys(sorted(other.joined), (1 - _DECAY) * _DECAY**age))
    return trend
