"""Gives each offered category reasons that an editor can check."""

from collections.abc import Sequence

from catscout.corpus.corpus import Corpus
from catscout.model.ranker.quoting import PageText
from catscout.model.scores import Reason
from catscout.suggestions.ranking import RankedBatch
from catscout.suggestions.selection import ScoredPage

_MAX_REASONS = 2
_MAX_TITLES = 2


def find_reasons(
    corpus: Corpus, batch: RankedBatch, wanted: Sequence[tuple[int, ScoredPage, str]]
) -> list[tuple[Reason, ...]]:
    """`wanted` has a page's place in the batch, the page, and a category. Where nothing true can be said, none."""
    if not wanted:
        return []
    columns = corpus.categories.columns([category for _, _, category in wanted]).tolist()
    pairs = [(place, column) for (place, _, _), column in zip(wanted, columns, strict=True)]
    ranked = [pair for pair, (_, page, name) in zip(pairs, wanted, strict=True) if name in page.ranked.probabilities]
    from_model = dict(zip(ranked, batch.reasons(ranked), strict=True))
    return [
        _reasons(page, category, from_model.get(pair, ()))
        for pair, (_, page, category) in zip(pairs, wanted, strict=True)
    ]


def _reasons(page: ScoredPage, category: str, from_model: tuple[Reason, ...]) -> tuple[Reason, ...]:
    """At most one of each kind, and the model's own before those of recent pages."""
    reasons = []
    if tie := page.ranked.ties.get(category):
        reasons.append(Reason("class", (tie.name,)))
    reasons += from_model
    if page.shortlist and (titles := page.shortlist.precedents.similar_members(category)):
        reasons.append(Reason("similar", tuple(titles[:_MAX_TITLES])))
    if page.shortlist and not from_model and PageText(page.ranked.parsed.article).has(category):
        reasons.append(Reason("name", (category,)))
    first_of_kind: dict[str, Reason] = {}
    for reason in reasons:
        first_of_kind.setdefault(reason.kind, reason)
    return tuple(first_of_kind.values())[:_MAX_REASONS]
