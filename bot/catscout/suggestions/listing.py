"""Advice as lines for a terminal or for another program."""

from collections.abc import Callable, Iterable, Iterator

import msgspec
lazy from tabulate import tabulate

from catscout.model.scores import Reason
from catscout.suggestions.advice import Advice, Candidate, Silence

_REASONS = {
    "similar": "similar pages are in it",
    "linked": "links to pages in it",
    "name": "uses words of its name",
    "beside": "usually comes with",
    "frequent": "one of the largest categories, with members",
    "class": "belongs to the class",
}
_SILENCES = {
    Silence.SMALL_WIKI: "the wiki has too few pages to bear out the promised precision",
    Silence.EMPTY: "the page is empty",
    Silence.TOO_LARGE: "the page is too large to read",
    Silence.UNFAMILIAR: "the page is unlike any that the model knows",
    Silence.UNSURE: "nothing that may be offered is probable enough",
}


def json_lines(advice: Iterable[Advice]) -> Iterator[str]:
    for one in advice:
        line = {"title": one.page.title, "categories": one.categories, "candidates": list(map(_record, one.candidates))}
        yield msgspec.json.encode(line | ({"silence": _SILENCES[one.silence]} if one.silence else {})).decode()


def quick_categories(advice: Iterable[Advice]) -> Iterator[str]:
    for one in advice:
        if one.suggestions:
            yield "|".join([one.page.title, *(f"+Category:{candidate.category}" for candidate in one.suggestions)])


def tables(advice: Iterable[Advice]) -> Iterator[str]:
    """A plus marks what the bot would publish."""

    for one in advice:
        yield one.page.title + (f"  (in {'; '.join(one.categories)})" if one.categories else "")
        if one.silence:
            yield f"  No suggestion: {_SILENCES[one.silence]}."
        rows = [
            (
                "+" if each.suggested else "-",
                f"{each.probability:4.0%}",
                each.category,
                "; ".join(map(say, each.reasons)),
            )
            for each in one.candidates
            if each.suggested or one.silence in (None, Silence.UNSURE)
        ]
        table = tabulate(rows, tablefmt="plain", disable_numparse=True, preserve_whitespace=True)
        yield "".join(f"  {line}\n" for line in table.splitlines())


FORMATS: dict[str, Callable[[Iterable[Advice]], Iterator[str]]] = {
    "table": tables,
    "jsonl": json_lines,
    "quickcategories": quick_categories,
}


def _record(candidate: Candidate) -> dict[str, object]:
    return {
        "category": candidate.category,
        "probability": round(candidate.probability, 6),
        "suggested": candidate.suggested,
        "reasons": [say(reason) for reason in candidate.reasons],
    }


def say(reason: Reason) -> str:
    return f"{_REASONS[reason.kind]}: {', '.join(reason.items)}"
