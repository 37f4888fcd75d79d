"""Opens a ranker of format 1, whose index held the arrays of every source of evidence."""

from catscout.arrays.storage import Layout


def upgrade(method: Layout) -> Layout:
    """Any other method's layout comes back as it is."""
    parts = method["fields"]
    if "index" not in parts or "sources" in parts:
        return method
    old = parts["index"]["fields"]
    index = _group(
        included=old["included"],
        sizes=old["sizes"],
        growth=old["growth"],
        term_weights=old["gain"],
        lengths=old["lengths"],
    )
    sources = _group(
        neighbours=_group(postings=_group(entries=old["postings"])),
        terms=_group(rules=_group(entries=old["rules"]), signatures=old["signatures"]),
        linear=old["linear"],
        names=_group(),
        links=_group(),
        years=old["eras"],
        cooccurrence=_group(counts=old["companions"]),
    )
    return _group(names=parts["names"], index=index, sources=sources, passes=parts["passes"])


def _group(**fields: Layout) -> Layout:
    return {"fields": fields}
