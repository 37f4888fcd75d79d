"""How rows are spread over a report's pages."""

import random
from datetime import UTC, datetime

from catscout.review.publish.paging import MAX_BYTES, paginate
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry

NOW = datetime(2025, 1, 1, tzinfo=UTC)


def spread(ids, earlier, most_rows, size_of=lambda row: 1):
    rows = [Row(Entry(page, f"Page {page}", NOW), ()) for page in ids]
    return [[row.entry.id for row in page] for page in paginate(rows, earlier, most_rows, size_of)]


def test_the_first_page_is_not_left_empty():
    assert spread([3, 4, 5], [[1, 2], [3, 4], [5]], 2) == [[5], [3, 4], []]


def test_large_rows_go_to_further_pages():
    assert spread([1, 2, 3], [], 200, lambda row: MAX_BYTES // 2) == [[1, 2], [3]]


def test_as_rows_come_and_go_each_is_on_one_page_and_moves_only_to_the_first():
    rng = random.Random(0)
    pages = []
    for _ in range(300):
        ids = sorted(rng.sample(range(20), rng.randint(0, 20)))
        earlier = pages
        pages = spread(ids, earlier, 4)
        assert sorted(page for part in pages for page in part) == ids
        assert max(map(len, pages)) <= 4
        assert bool(pages[0]) == bool(ids)
        for number, part in enumerate(earlier):
            assert set(part) & set(ids) <= {*pages[number], *pages[0]}
