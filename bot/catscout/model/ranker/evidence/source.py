"""The interface of a source of evidence."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Protocol, Self

from numpy.typing import NDArray
from scipy.sparse import csr_array

from catscout.arrays.sparse import Bools, Floats
from catscout.corpus.corpus import Corpus
from catscout.model.ranker.batch import QueryBatch
from catscout.model.ranker.index import Index
from catscout.model.ranker.names import Names
from catscout.model.ranker.pairs import Pairs
from catscout.model.scores import ReasonKind

# One value for each pair, under a name of the form "group/feature". A model stores the names that its trees read, so
# a feature keeps its name and meaning for as long as such models are opened.
type Features = dict[str, NDArray[Any]]


class Source(ABC):
    """A frozen dataclass, whose fields are stored with the model."""

    readers: ClassVar[tuple[Callable[[KnownPages], TermReader], ...]] = ()  # see every term's pages before `fit`
    shows: ClassVar[ReasonKind | None] = None  # the kind of reason that `explain` gives
    # For each kind of reason, how the names of this source's features begin that count towards it.
    credits: ClassVar[Mapping[ReasonKind, tuple[str, ...]]] = frozendict()

    @classmethod
    @abstractmethod
    def fit(cls, known: KnownPages, index: Index) -> Self:
        """Learns from the included pages alone: the others are held out."""

    def candidates(self, batch: QueryBatch) -> list[csr_array]:
        """Matrices of pages by categories, with an entry for each category worth a look."""
        return []

    @abstractmethod
    def features(self, batch: QueryBatch, pairs: Pairs) -> Features:
        """For the candidates of all sources."""

    def explain(self, batch: QueryBatch, pairs: Pairs, pair: int) -> list[str]:
        """The items of a reason that an editor can check, if there is one."""
        return []


@dataclass(frozen=True)
class TermBlock:
    """A range of the vocabulary. A large wiki's terms do not fit in memory at once."""

    terms: slice
    vectors: csr_array  # terms by pages, with the term weights in
    pages_with: Floats  # each term
    members_with: csr_array  # terms by categories: the members that have the term, where they are two or more


class TermReader(Protocol):
    def add(self, block: TermBlock) -> None: ...


@dataclass(frozen=True)
class KnownPages:
    """The pages that sources are fitted to."""

    corpus: Corpus
    names: Names
    included: Bools
    sizes: Floats  # of categories, among the included pages
    work: Path  # for arrays that are too large for memory
    readers: list[TermReader] = field(default_factory=list)

    @cached_property
    def count(self) -> int:
        return int(self.included.sum())

    def reader[Reader](self, kind: type[Reader]) -> Reader:
        return next(reader for reader in self.readers if isinstance(reader, kind))
