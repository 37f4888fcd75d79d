"""Learning a wiki's categories: find candidates for a page, then rank them."""
