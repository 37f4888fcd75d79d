"""What a training reports when it ends."""

from dataclasses import dataclass

from catscout.model.scores import Situation
from catscout.model.store import Model


@dataclass(frozen=True)
class Summary:
    model: Model
    accepted: bool = True
    precision: float = 0.8

    def __str__(self) -> str:
        corpus = self.model.corpus
        lines = [
            f"{len(corpus.ids):,} pages ({corpus.categorised().sum():,} categorised),"
            f" {corpus.categories.learned:,} categories.",
            *(f"Passed over: {count:,} {fault}." for fault, count in sorted(corpus.passed_over.items())),
            f"On pages held out, at a promised precision of {self.precision:g}:",
        ]
        new = "as first saved" if self.model.calibration.first_revisions else "cut down to look new"
        for situation, label in zip(
            Situation, (f"newest pages, {new}", "older pages", "pages with some categories"), strict=True
        ):
            promise = self.model.promise(self.precision, situation)
            found = (
                promise and f"precision {promise.precision:.2f}, recall {promise.recall:.2f} ({promise.pages:,} pages)"
            )
            lines.append(f"  {label}: {found or 'too few pages bear the promise out, so these get no suggestions'}")
        return "\n".join(lines)
