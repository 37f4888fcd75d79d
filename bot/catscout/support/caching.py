"""A cache for what is quicker to work out for many keys at once."""

from collections.abc import Callable, Collection, Hashable, Iterable


class BatchCache[Key: Hashable, Value]:
    """`compute` gives one value for each of the keys that it is handed. A full cache starts afresh."""

    def __init__(self, compute: Callable[[list[Key]], Iterable[Value]], limit: int) -> None:
        self._compute = compute
        self._limit = limit
        self._known: dict[Key, Value] = {}

    def __call__(self, keys: Collection[Key]) -> dict[Key, Value]:
        if len(self._known) > self._limit:
            self._known = {}
        known = self._known
        if unknown := [key for key in keys if key not in known]:
            known.update(zip(unknown, self._compute(unknown), strict=True))
        return {key: known[key] for key in keys}
