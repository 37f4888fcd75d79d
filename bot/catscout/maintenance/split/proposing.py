"""Proposes groups for a category that has none: k-means on its pages, with k chosen by the silhouette coefficient."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import KernelCenterer, normalize
from sklearn.utils.extmath import randomized_svd

from catscout.arrays.sparse import Floats, Ints
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.labels import MIN_EXAMPLES, sample_rows
from catscout.classes.learning.telling import SHOWN, Feature, distinctive_features, feature_shares, page_features
from catscout.maintenance.split.vectors import LocalVectors

MIN_PAGES = 2 * MIN_EXAMPLES
_MAX_PAGES = 2_000  # that are clustered
_MAX_GROUPS = 12
_DIMENSIONS = 20
_RESTARTS = 5
_TYPICAL_PAGES = 8


@dataclass(frozen=True, slots=True)
class Cluster:
    rows: Ints  # the most typical first
    features: list[Feature]  # the words and categories that tell it from the other pages

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def typical_rows(self) -> Ints:
        return self.rows[:_TYPICAL_PAGES]


def propose_clusters(embeddings: PageEmbeddings, rows: Ints, category: str, count: int | None = None) -> list[Cluster]:
    """The largest first. One that is too small, or that no word describes, could not be named, and is left out."""
    corpus = embeddings.corpus
    rows = np.sort(sample_rows(rows, _MAX_PAGES))
    vectors = _reduced(embeddings, rows, category)
    labels = _cluster(vectors, count)
    pages = page_features(corpus, rows, category)
    clusters = []
    for label in np.unique(labels):
        inside = labels == label
        if inside.sum() < MIN_EXAMPLES or inside.all():
            continue
        usual = feature_shares(list(compress(pages, ~inside)))
        features = list(distinctive_features(corpus, list(compress(pages, inside)), usual))[:SHOWN]
        closeness = vectors[inside] @ vectors[inside].mean(axis=0)
        if features:
            typical_first = rows[inside][np.argsort(-closeness, kind="stable")]
            clusters.append(Cluster(typical_first, features))
    return sorted(clusters, key=lambda cluster: -len(cluster))


def _reduced(embeddings: PageEmbeddings, rows: Ints, category: str) -> Floats:
    """Kernel PCA of the pages' similarities, as rows of length one."""
    points = LocalVectors(embeddings, rows, [category]).points(rows)
    similarity = KernelCenterer().fit_transform(points.similarity(points))
    axes, eigenvalues, _ = randomized_svd(similarity, min(_DIMENSIONS, len(rows)), random_state=0)
    return np.asarray(normalize(axes * np.sqrt(eigenvalues)))


def _cluster(vectors: Floats, count: int | None) -> Ints:
    distinct_pages = len(np.unique(vectors.round(3), axis=0))
    most = min(distinct_pages, len(vectors) // MIN_EXAMPLES)
    if most < 2:
        return np.zeros(len(vectors), np.int32)
    counts = [min(count, most)] if count else range(2, min(most, _MAX_GROUPS) + 1)
    clusterings = [KMeans(k, n_init=_RESTARTS, random_state=0).fit_predict(vectors) for k in counts]
    return np.asarray(max(clusterings, key=lambda labels: silhouette_score(vectors, labels)))
