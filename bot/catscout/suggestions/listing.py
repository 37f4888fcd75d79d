"""Advice as lines for a terminal or for another program."""

from collections.abc import Iterable, Iterator

from catscout.model.scores import Reason
from catscout.suggestions.advice import Advice, Candidate, Silence
from catscout.support import listing
from catscout.support.escaping import printable

_COLUMNS = ("title", "category", "probability", "reasons")
_STEPS = 1e6  # of a probability; rounding to so many decimals would take three times as long
REASONS = frozendict(
    similar="similar pages are in it",
    linked="links to pages in it",
    name="uses words of its name",
    beside="usually comes with",
    frequent="one of the largest categories, with members",
) | {"class": "belongs to the class"}
SILENCES = frozendict({
    Silence.SMALL_WIKI: "the wiki has too few pages to bear out the promised precision",
    Silence.EMPTY: "the page is empty",
    Silence.TOO_LARGE: "the page is too large to read",
    Silence.UNFAMILIAR: "the page is unlike any that the model knows",
    Silence.NOT_AN_ARTICLE: "the page is a disambiguation page or a soft redirect",
    Silence.UNSURE: "nothing that may be offered is probable enough",
})  # fmt: skip


def advice_lines(form: str, advice: Iterable[Advice], *, every_candidate: bool = False) -> Iterator[str]:
    """CSV, wikitext and QuickCategories are for acting on, so they hold the suggestions alone."""
    match form:
        case "jsonl":
            return json_lines(advice)
        case "table":
            return (line for page in advice for line in _table(page, every_candidate))
    rows = (_suggestion_row(page, suggestion) for page in advice for suggestion in page.suggestions)
    return listing.lines(form, map(_page_row, advice) if form == "quickcategories" else rows, _COLUMNS)


def json_lines(advice: Iterable[Advice]) -> Iterator[str]:
    return listing.lines("jsonl", map(_page_row, advice), ())


def say(reason: Reason) -> str:
    return f"{REASONS[reason.kind]}: {', '.join(reason.items)}"


def _page_row(advice: Advice) -> listing.Row:
    fields = {
        "title": advice.page.title,
        "categories": advice.categories,
        "candidates": list(map(_record, advice.candidates)),
    }
    silence = {"silence": SILENCES[advice.silence]} if advice.silence else {}
    return listing.Row(fields | silence, add=[suggestion.category for suggestion in advice.suggestions])


def _suggestion_row(advice: Advice, suggestion: Candidate) -> listing.Row:
    return listing.Row({"title": advice.page.title, **_record(suggestion)}, add=[suggestion.category])


def _record(candidate: Candidate) -> dict[str, object]:
    record: dict[str, object] = {
        "category": candidate.category,
        "probability": round(candidate.probability * _STEPS) / _STEPS,
        "suggested": candidate.suggested,
        "reasons": [say(reason) for reason in candidate.reasons],
    }
    if candidate.reasons:
        record["evidence"] = candidate.reasons
    if candidate.guess:
        record["guess"] = True
    return record


def _table(advice: Advice, every_candidate: bool) -> Iterator[str]:
    """A plus marks what the bot would publish, a question mark a guess, and a minus a near miss."""
    has = f"  (in {'; '.join(advice.categories)})" if advice.categories else ""
    yield printable(advice.page.title + has)
    if advice.silence:
        yield f"  No suggestion: {SILENCES[advice.silence]}."
    shown = [candidate for candidate in advice.candidates if every_candidate or _is_worth_showing(candidate, advice)]
    width = max((len(candidate.category) for candidate in shown), default=0)
    for candidate in shown:
        mark = "+" if candidate.suggested else "?" if candidate.guess else "-"
        reasons = "; ".join(map(say, candidate.reasons))
        line = f"  {mark} {listing.percent(candidate.probability):>4}  {candidate.category:{width}}  {reasons}"
        yield printable(line.rstrip())
    yield ""


def _is_worth_showing(candidate: Candidate, advice: Advice) -> bool:
    return candidate.guess or advice.silence in (None, Silence.UNSURE)
