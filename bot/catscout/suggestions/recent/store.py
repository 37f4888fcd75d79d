"""Keeps the recent edits in a file between runs. A file that is damaged, or of another model, counts as empty."""

from pathlib import Path

import numpy as np

from catscout.pages.page import CategoryFacts
from catscout.suggestions.recent.edits import RecentEdits
from catscout.suggestions.recent.pages import RecentPage
from catscout.suggestions.recent.vectors import BUCKETS, TERMS, Vector
from catscout.support.jsonfile import Versioned, read_json, write_json

FORMAT = 1


class _Stored(Versioned):
    model: str  # its version
    pages: list[tuple[RecentPage, bytes, bytes]]  # with the columns and weights of each vector
    new_categories: list[str]
    category_pages: list[CategoryFacts]


def save_recent(path: Path, recent: RecentEdits, model_version: str) -> None:
    pages = [(page, vector.columns.tobytes(), vector.weights.tobytes()) for page, vector in recent.pages]
    write_json(path, _Stored(FORMAT, model_version, pages, [*recent.new_categories], [*recent.category_pages.values()]))


def load_recent(path: Path, recent: RecentEdits, model_version: str) -> None:
    """Fills `recent`, which must be empty."""
    stored = read_json(path, _Stored)
    if stored is None or stored.format != FORMAT or stored.model != model_version:
        return
    for page, columns, weights in stored.pages:
        if vector := _vector(columns, weights):
            recent.pages.add(page, vector)
    recent.new_categories.update(dict.fromkeys(stored.new_categories))
    recent.category_pages.update({facts.name: facts for facts in stored.category_pages})


def _vector(columns: bytes, weights: bytes) -> Vector | None:
    """None if it is damaged."""
    entries, rest = divmod(len(columns), np.dtype(np.int32).itemsize)
    if rest or entries > TERMS or len(weights) != len(columns):
        return None
    vector = Vector(np.frombuffer(columns, np.int32), np.frombuffer(weights, np.float32))
    is_sound = (vector.columns >= 0) & (vector.columns < BUCKETS) & (vector.weights > 0) & (vector.weights <= 1)
    return vector if is_sound.all() else None
