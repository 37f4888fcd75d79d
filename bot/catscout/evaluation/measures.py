"""Precision, recall and F1 of sets of categories, over all pairs (micro) and averaged over categories (macro)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, slots=True)
class Tally:
    right: int
    said: int
    wanted: int

    @property
    def precision(self) -> float:
        return self.right / max(self.said, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.wanted, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.said + self.wanted, 1)


@dataclass(frozen=True)
class Measures:
    micro: Tally
    by_category: dict[str, Tally]  # those that the test pages are in

    def figures(self) -> list[float]:
        """Micro and then macro precision, recall and F1."""
        tallies = self.by_category.values() or [Tally(0, 0, 0)]
        macro = [fmean(getattr(tally, name) for tally in tallies) for name in ("precision", "recall", "f1")]
        return [self.micro.precision, self.micro.recall, self.micro.f1, *macro]


def measure(
    said: Sequence[Collection[str]], truth: Sequence[Collection[str]], scored: Collection[str] | None
) -> Measures:
    """Over the categories in `scored`, or over all."""

    def count(pages: Sequence[Collection[str]]) -> Counter[str]:
        return Counter(name for names in pages for name in names if scored is None or name in scored)

    hits = count([set(names) & set(wanted) for names, wanted in zip(said, truth, strict=True)])
    offered, wanted = count(said), count(truth)
    by_category = {name: Tally(hits[name], offered[name], wanted[name]) for name in wanted}
    return Measures(Tally(hits.total(), offered.total(), wanted.total()), by_category)
