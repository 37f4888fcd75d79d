"""Precision, recall and F1 of sets of categories, over all pairs (micro) and averaged over categories (macro)."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True, slots=True)
class Tally:
    right: int
    suggested: int
    true: int  # what editors chose

    @property
    def precision(self) -> float:
        return self.right / max(self.suggested, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.true, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(self.suggested + self.true, 1)


@dataclass(frozen=True)
class Measures:
    micro: Tally
    by_category: dict[str, Tally]  # every category that was suggested or true

    def figures(self) -> list[float]:
        """Micro precision, recall and F1, and then macro, over the categories that test pages are in."""
        macro = macro_averages([tally for tally in self.by_category.values() if tally.true])
        return [self.micro.precision, self.micro.recall, self.micro.f1, *macro]


def measure(
    suggested: Sequence[Collection[str]], truth: Sequence[Collection[str]], scored: Collection[str] | None = None
) -> Measures:
    """Over the categories in `scored`, or over all."""

    def count(pages: Iterable[Collection[str]]) -> Counter[str]:
        return Counter(name for names in pages for name in names if scored is None or name in scored)

    right = count(set(ours).intersection(theirs) for ours, theirs in zip(suggested, truth, strict=True))
    said = count(suggested)
    true = count(truth)
    by_category = {name: Tally(right[name], said[name], true[name]) for name in true + said}
    return Measures(Tally(right.total(), said.total(), true.total()), by_category)


def macro_averages(tallies: Collection[Tally]) -> tuple[float, float, float]:
    """Precision, recall and F1."""
    tallies = tallies or [Tally(0, 0, 0)]
    precision = fmean(tally.precision for tally in tallies)
    recall = fmean(tally.recall for tally in tallies)
    return precision, recall, fmean(tally.f1 for tally in tallies)
