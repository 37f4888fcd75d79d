"""Classes and their members as lines for a terminal and as rows of a listing."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from catscout.classes.building import example_rows
from catscout.classes.classifier import Members
from catscout.classes.definitions import Definition, Definitions
from catscout.classes.learning.fitted import ClassSummary, Estimates
from catscout.corpus.corpus import Corpus
from catscout.support.listing import Row, percent, rounded

CLASS_COLUMNS = ("class", "examples", "members", "precision", "recall", "tie")
MEMBER_COLUMNS = ("class", "probability", "title", "example")


def built_lines(summaries: Sequence[ClassSummary], *, counted: bool) -> Iterator[str]:
    """`counted` is false where the members were estimated from a sample of the wiki."""
    for summary in summaries:
        about = "" if counted else "about "
        yield f"{summary.name}: {summary.examples:,} examples, {about}{summary.quality.members:,} members"
        without_categories = _estimates(summary.without_categories)
        yield f"  Estimated {_estimates(summary.quality)}; on pages without categories, {without_categories}"
        if summary.features:
            yield f"  Most telling: {'; '.join(summary.features)}"
        if summary.borderline:
            pages = [f"{title} ({percent(probability)})" for title, probability in summary.borderline]
            yield f"  Worth labelling next: {'; '.join(pages)}"


def class_rows(summaries: Iterable[ClassSummary], definitions: Definitions) -> Iterator[Row]:
    """Classes of the user's that have too few examples in this model are listed too."""
    summary_of = {summary.name: summary for summary in summaries}
    for name, definition in sorted(definitions.items()):
        if summary := summary_of.get(name):
            yield Row(
                {
                    "class": name,
                    "examples": summary.examples,
                    "members": summary.quality.members,
                    "precision": rounded(summary.quality.precision),
                    "recall": rounded(summary.quality.recall),
                    "tie": definition.tie,
                }
            )
        elif not definition.catalogue:
            yield Row({"class": name, "examples": "too few", "tie": definition.tie})


def member_rows(corpus: Corpus, name: str, definition: Definition, members: Members) -> Iterator[Row]:
    is_example = np.isin(members.rows, example_rows(corpus, definition).inside)
    for row, probability, example in zip(members.rows, members.probabilities, is_example, strict=True):
        fields = {"class": name, "title": corpus.titles.names[row], "probability": rounded(float(probability))}
        yield Row(fields | {"example": True} if example else fields)


def _estimates(estimates: Estimates) -> str:
    return f"precision {estimates.precision:.2f}, recall {estimates.recall:.2f}"
