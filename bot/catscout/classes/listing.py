"""Classes and their members as lines for a terminal or for another program."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from tabulate import tabulate

from catscout.classes.classifier import Member
from catscout.classes.definitions import Definitions
from catscout.classes.learning.family import Quality, Summary


def built_lines(summaries: Sequence[Summary]) -> Iterator[str]:
    for one in summaries:
        yield f"{one.name}: {one.examples:,} examples, about {one.quality.members:,} members"
        yield f"  Estimated {_say(one.quality)}; on pages without categories, {_say(one.without_categories)}"
        if one.features:
            yield f"  Most telling: {'; '.join(one.features)}"
        if one.borderline:
            yield f"  Worth labelling next: {'; '.join(f'{title} ({p:.0%})' for title, p in one.borderline)}"


def class_table(summaries: Sequence[Summary], definitions: Definitions) -> str:
    """Classes of the user's that have too few examples in this model are listed too."""
    rows: dict[str, tuple[object, ...]] = {name: ("too few",) for name, one in definitions.items() if not one.catalogue}
    for one in summaries:
        estimates = f"{one.quality.precision:.2f}", f"{one.quality.recall:.2f}"
        rows[one.name] = (one.examples, one.quality.members, *estimates, definitions[one.name].tie or "")
    headers = "class", "examples", "members", "est. precision", "est. recall", "tied to"
    return tabulate([(name, *row) for name, row in sorted(rows.items())], headers, disable_numparse=True)


def member_lines(members: Iterable[Member], form: str, key: str = "class") -> Iterator[str]:
    """One line each, so that a long list can be printed while it is found."""
    for one in members:
        if form == "jsonl":
            record = {key: one.name, "title": one.title, "probability": round(one.probability, 4)}
            yield msgspec.json.encode(record).decode()
        elif form == "quickcategories":
            yield f"{one.title}|+Category:{one.name}"
        else:
            yield f"{one.probability:4.0%}  {one.title}" + (f"  ({one.name})" if key == "class" else "")


def _say(quality: Quality) -> str:
    return f"precision {quality.precision:.2f}, recall {quality.recall:.2f}"
