import random

from catscout.support.caching import BatchCache


def test_only_new_keys_are_computed():
    asked = []

    def squares(numbers):
        asked.append(numbers)
        return [number**2 for number in numbers]

    cache = BatchCache(squares, limit=10)
    assert cache([1, 2]) == {1: 1, 2: 4}
    assert cache([2, 3]) == {2: 4, 3: 9}
    assert cache([3]) == {3: 9}
    assert asked == [[1, 2], [3]]


def test_a_full_cache_forgets_and_still_answers():
    chance = random.Random(0)
    computed = []
    cache = BatchCache(lambda numbers: computed.extend(numbers) or map(str, numbers), limit=5)
    for _ in range(100):
        numbers = chance.choices(range(20), k=8)
        assert cache(numbers) == {number: str(number) for number in numbers}
    assert len(computed) > 200
