"""Learns from a wiki's own pages which of its categories hold people. This needs no word list."""

from functools import cached_property, lru_cache

from scipy.sparse import csr_array

from catscout.arrays.sparse import Ints
from catscout.corpus.corpus import Corpus
from catscout.rules.biography import Subject, subject_of_sentence
from catscout.rules.facts import NAMES_REMEMBERED

MAX_PAGES = 200_000  # an even sample stands for a larger wiki
MEMBERS_READ = 20

# Biographies may give no dates at all. Then nearly every title looks like a name, which is not so of places or works.
_MOSTLY_NAMES = 0.8
_SHARE_BY_NAMES_ALONE = 0.5


class MemberSample:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._step = -(-len(corpus.ids) // MAX_PAGES)
        self.share_of_people = lru_cache(NAMES_REMEMBERED)(self._share_of_people)
        self._subject = lru_cache(NAMES_REMEMBERED)(self._read_subject)

    def _share_of_people(self, category: str) -> float | None:
        """The share of the category's members that are people; None if it has no members in the sample."""
        column = int(self._corpus.categories.columns([category])[0])
        if column < 0:
            return None
        starts = self._members.indptr
        rows = self._members.indices[starts[column] : starts[column + 1]] * self._step
        return self.share_among(rows)

    def share_among(self, rows: Ints) -> float | None:
        if not len(rows):
            return None
        spread = rows[:: -(-len(rows) // MEMBERS_READ)]
        subjects = list(map(self._subject, spread.tolist()))
        people = subjects.count(Subject.PERSON) / len(subjects)
        named = subjects.count(Subject.NAMED) / len(subjects)
        return max(people, _SHARE_BY_NAMES_ALONE) if people + named >= _MOSTLY_NAMES else people

    def _read_subject(self, row: int) -> Subject:
        return subject_of_sentence(self._corpus.titles.names[row], self._corpus.sentences[row])

    @cached_property
    def _members(self) -> csr_array:
        """Categories by the pages of the sample."""
        return self._corpus.members[:: self._step].T.tocsr()
