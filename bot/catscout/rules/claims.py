"""Judges what a category would claim of one page: the two guards on people, and the rule on dates."""

from collections.abc import Callable, Sequence
from functools import cached_property

from catscout.pages.article import Article
from catscout.pages.page import CategoryFacts
from catscout.rules.biography import Subject, is_of_people, subject_of
from catscout.rules.dates import Life, date_claim
from catscout.rules.page_words import PageWords
from catscout.rules.sensitive import is_sensitive, names_of
from catscout.rules.statements import is_stated
from catscout.rules.verdict import Rule

type ShareOfPeople = Callable[[str], float | None]

# A page that shows no sign of being a person's counts as one for a category with this share of people or more.
_LEAST_SHARE_OF_PEOPLE = frozendict({Subject.NAMED: 0.2, Subject.UNCLEAR: 0.5, Subject.THING: 0.8})


class PageClaims:
    """What is worked out about the page is kept for its next candidate."""

    def __init__(
        self, article: Article, has: Sequence[CategoryFacts], share_of_people: ShareOfPeople, *, is_excerpt: bool
    ) -> None:
        self._is_excerpt = is_excerpt
        self._words = PageWords(article, [name for category in has for name in names_of(category)])
        self._life = Life(self._words)
        self._share_of_people = share_of_people

    @cached_property
    def subject(self) -> Subject:
        return subject_of(self._words.article, self._words.categories)

    def rule_on_dates(self, category: CategoryFacts, *, single: bool) -> Rule | None:
        """`single` says that a page is in one category of its family at most, which marks dates in any language."""
        claim = date_claim(category.name, category.english)
        if claim.living:
            # A death may stand anywhere in a page, so an excerpt cannot show that there is none.
            return None if self._life.seems_alive and not self._is_excerpt else Rule.NOT_LIVING
        if claim.years and (single or claim.birth or claim.death) and not self._life.supports(claim):
            return Rule.UNSUPPORTED_DATE
        return None

    def rule_on_people(self, category: CategoryFacts) -> Rule | None:
        """Both guards, except for what the categories above this one show."""
        if is_sensitive(category) and (self.subject != Subject.THING or self.is_personal(category)):
            return Rule.SENSITIVE
        if self.is_personal(category) and not self._bears_out(category):
            return Rule.NOT_STATED
        return None

    def is_guarded(self, category: CategoryFacts) -> bool:
        """Whether a sensitive category above this one withholds it."""
        return self.subject == Subject.NAMED or self.is_personal(category)

    def is_personal(self, category: CategoryFacts) -> bool:
        """Whether to offer the category for this page could be to say something about a person."""
        if self.subject == Subject.PERSON or any(map(is_of_people, names_of(category))):
            return True
        share = self._share_of_people(category.name)
        if share is None:
            return self.subject != Subject.THING
        return share >= _LEAST_SHARE_OF_PEOPLE[self.subject]

    def _bears_out(self, category: CategoryFacts) -> bool:
        claim = date_claim(category.name, category.english)
        if claim.death and not claim.years and not self._life.shows_death:
            return False
        return any(is_stated(name, self._words) for name in names_of(category))
