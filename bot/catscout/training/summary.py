"""What a training reports when it ends."""

from dataclasses import dataclass

from catscout.model.store import Model
from catscout.model.thresholds import Figure
from catscout.suggestions.cuts import Cuts


@dataclass(frozen=True)
class Summary:
    model: Model
    accepted: bool = True
    precision: float = 0.8

    def __str__(self) -> str:
        corpus = self.model.corpus
        return "\n".join(
            [
                f"Pages: {len(corpus.ids):,}, of which {corpus.filed().sum():,} are categorised."
                f" Categories: {corpus.categories.learned:,}.",
                *(f"Passed over: {count:,} {fault}." for fault, count in sorted(corpus.passed_over.items())),
                f"At a promised precision of {self.precision:g}:",
                *self._on_new_pages(),
                self._on_backlog(),
            ]
        )

    def _on_new_pages(self) -> list[str]:
        cuts = Cuts(self.model, self.precision)
        if cuts.for_new_pages is None:
            return ["  New pages get no suggestions, since too few pages have categories to learn from."]
        outlook = cuts.outlook()
        source = "measured on this wiki's newest" if outlook.measured else "from the prior, measured on other wikis"
        return [
            f"  New pages ({source}; editors also miss true categories):",
            f"    without categories: {_describe(outlook.uncategorised)}",
            f"    with categories: {_describe(outlook.categorised)}",
        ]

    def _on_backlog(self) -> str:
        promise = self.model.promise(self.precision)
        if promise is None:
            return "  Older pages without categories get no suggestions, since too few bear the promise out."
        return (
            f"  Older pages without categories (measured on {promise.pages:,} of this wiki's):"
            f" precision {promise.precision:.2f}, recall {promise.recall:.2f}"
        )


def _describe(figure: Figure | None) -> str:
    if figure is None:
        return "next to none get a suggestion"
    return f"{figure.reach:.1%} get a suggestion, and editors went on to add {figure.precision:.0%} of those"
