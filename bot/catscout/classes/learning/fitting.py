"""From the examples of related classes to their regressions, and to what can be said about their quality."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from catscout.arrays.sparse import Floats, Ints, matrix
from catscout.classes.embedding.points import Embeddings
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitted import ClassSummary, Estimates, FittedClasses, apply_names
from catscout.classes.learning.kernel_ridge import MEMBER, fit_kernel_ridge
from catscout.classes.learning.labels import MAX_LABELLED, Examples, Label, Labels, label_table, sample_rows
from catscout.classes.learning.naming import NameCheck, descriptions, smoothed_share
from catscout.classes.learning.telling import telling_features

_GUESSES = 1_200
_BORDERLINE_PAGES = 5
_BORDERLINE_FROM = 0.1  # a label for a page that is surer than this, either way, would teach little
_NAME_CHECK_PAGES = 3_000
_PAGES_AT_ONCE = 10_000


def fit_classes(
    embeddings: PageEmbeddings, examples: Mapping[str, Examples], category: str | None, *, stated: bool
) -> FittedClasses:
    """`category` is where a lone class has its examples from. `stated` is false if a program found them."""
    labelled_rows, labels = label_table(examples)
    labelled = _embed_without(category, embeddings, labelled_rows)
    is_other = ~np.isin(embeddings.background_rows, labelled_rows)
    others = embeddings.background[is_other]
    rows = np.concatenate([labelled_rows, embeddings.background_rows[is_other]])
    pages = _TrainingPages(embeddings, rows, labels, category)

    # Guessing pays only where classes check each other, and where examples are few because a person gave them.
    guesses = min(_GUESSES, MAX_LABELLED - len(labels)) if stated and len(examples) > 1 else 0
    whole, with_categories = fit_kernel_ridge(labelled.with_categories(), labels, others.with_categories(), guesses)
    bare, without = fit_kernel_ridge(labelled.without_categories(), labels, others.without_categories(), guesses)
    name_check = pages.fit_name_check(with_categories[:, 0])
    for probabilities in (with_categories, without):
        apply_names(probabilities, list(examples), name_check, pages.describe, least=_BORDERLINE_FROM)

    features = telling_features(embeddings, whole, [own.inside for own in examples.values()], category)
    summaries = [
        ClassSummary(
            name=name,
            examples=len(own.inside),
            quality=pages.estimate(with_categories, column),
            without_categories=pages.estimate(without, column),
            features=features[column],
            borderline=pages.borderline(with_categories[:, column], own),
        )
        for column, (name, own) in enumerate(examples.items())
    ]
    statements = _statements(examples, len(embeddings)) * int(stated)
    return _with_members_counted(FittedClasses(summaries, whole, bare, name_check, statements), embeddings)


@dataclass(frozen=True)
class _TrainingPages:
    """The labelled pages, then a sample that stands for the rest of the wiki."""

    embeddings: PageEmbeddings
    rows: Ints
    labels: Labels
    category: str | None

    def describe(self, positions: Ints) -> list[str]:
        return descriptions(self.embeddings.corpus, self.rows[positions], hidden=[self.category])

    def fit_name_check(self, probabilities: Floats) -> NameCheck:
        if self.category is None:
            return NameCheck()
        members = np.flatnonzero(self.labels[:, 0] >= Label.INSIDE)
        accepted = np.flatnonzero(probabilities >= MEMBER)
        others = accepted[accepted >= len(self.labels)]
        member_share = len(members) / (len(members) + len(others))
        other_texts = self.describe(sample_rows(others, _NAME_CHECK_PAGES))
        return NameCheck.fit(self.category, self.describe(members), other_texts, member_share)

    def estimate(self, probabilities: Floats, column: int) -> Estimates:
        """Precision is the mean probability of the accepted pages, and recall that of the examples, each left out."""
        accepted = probabilities[:, column] >= MEMBER
        precision = probabilities[accepted, column].sum() / max(int(accepted.sum()), 1)
        examples = np.flatnonzero(self.labels[:, column] == Label.EXAMPLE)
        recall = smoothed_share(int(accepted[examples].sum()), len(examples))
        return Estimates(float(precision), float(recall))

    def borderline(self, probabilities: Floats, examples: Examples) -> list[tuple[str, float]]:
        doubt = np.minimum(probabilities, 1 - probabilities)
        doubt[np.isin(self.rows, examples.rows)] = 0
        most_doubtful = np.argsort(-doubt)[:_BORDERLINE_PAGES]
        most_doubtful = most_doubtful[doubt[most_doubtful] > _BORDERLINE_FROM]
        titles = self.embeddings.corpus.titles.names.take(self.rows[most_doubtful])
        return list(zip(titles, probabilities[most_doubtful].tolist(), strict=True))


def _with_members_counted(fitted: FittedClasses, embeddings: PageEmbeddings) -> FittedClasses:
    """Counts as `class find` does, so that the two agree. On a large wiki the count is scaled up from a sample."""
    rows = embeddings.background_rows
    accepted = np.zeros(len(fitted.summaries))
    for start in range(0, len(rows), _PAGES_AT_ONCE):
        block = slice(start, start + _PAGES_AT_ONCE)
        probabilities = fitted.probabilities_of_rows(embeddings.corpus, rows[block], embeddings.background[block])
        is_unstated = fitted.stated[:, rows[block]].toarray().T == 0
        accepted += ((probabilities >= MEMBER) & is_unstated).sum(axis=0)
    members = accepted * len(embeddings) / len(rows) + (fitted.stated > 0).sum(axis=1)
    summaries = [
        replace(summary, quality=replace(summary.quality, members=round(count)))
        for summary, count in zip(fitted.summaries, members.tolist(), strict=True)
    ]
    return replace(fitted, summaries=summaries)


def _embed_without(category: str | None, embeddings: PageEmbeddings, rows: Ints) -> Embeddings:
    """A class must not learn the category that all its examples have and the pages it is to find do not."""
    pages = embeddings.take(rows)
    if category is None:
        return pages
    other_categories = embeddings.corpus.categories_of(rows, category)
    return Embeddings(pages.text, embeddings.embedder.embed_categories(other_categories))


def _statements(examples: Mapping[str, Examples], page_count: int) -> csr_array:
    rows = [own.rows for own in examples.values()]
    classes = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    signs = [np.repeat([1, -1], [len(own.inside), len(own.outside)]) for own in examples.values()]
    return matrix(classes, np.concatenate(rows), np.concatenate(signs), (len(examples), page_count))
