"""The default method: an index finds candidates for a page, and boosted trees rank them."""
