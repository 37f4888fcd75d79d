"""The rows as data, which is all that the review script trusts.

Anyone can edit a page, and the bot's own save keeps what they wrote. Only the edit summary is the bot's alone, so it
carries the digest of the block of data that the bot meant:

    <!-- catscout:data
    {"format":2,"kind":"report"}
    {"id":12,"title":"Cod","revision":345,"categories":[],"suggestions":[...],"guesses":[]}
    -->
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from catscout.review.markup import Markup
from catscout.review.publish.correction import as_correction
from catscout.review.queue.rows import Row
from catscout.suggestions.advice import Candidate

FORMAT = 2
OPENING = "<!-- catscout:data"
CLOSING = "-->"
_LONGEST_SUMMARY = 300  # MediaWiki cuts a summary at 500 characters, and the tags at its end must survive
_MAY_NEED_ESCAPING = re.compile(r"[<>|~]|\{(?=\{)|[^ -~]")

type PageKind = Literal["report", "audit", "talk"]


@dataclass(frozen=True, slots=True)
class DataBlock:
    payload: str = ""  # JSON Lines

    @property
    def lines(self) -> list[str]:
        return [OPENING, self.payload, CLOSING] if self.payload else []

    def summary(self, words: str, *tags: str) -> str:
        """The edit summary that vouches for this block."""
        digest = hashlib.sha256(self.payload.encode()).hexdigest()
        return " ".join([words[:_LONGEST_SUMMARY], *tags, f"(catscout sha256:{digest})"])


def data_block(markup: Markup, kind: PageKind, rows: Sequence[Row]) -> DataBlock:
    records = [{"format": FORMAT, "kind": kind}, *(_row(markup, row) for row in rows)]
    return DataBlock("\n".join(map(_encode, records)))


def _row(markup: Markup, row: Row) -> dict[str, object]:
    return {
        "id": row.entry.id,
        "title": row.entry.title,
        "revision": row.entry.revision,
        "categories": row.entry.categories,
        "suggestions": [_choice(markup, suggestion) for suggestion in row.suggestions],
        "guesses": [_choice(markup, guess) for guess in row.guesses],
    }


def _choice(markup: Markup, candidate: Candidate) -> dict[str, object]:
    correction = as_correction(candidate)
    why = markup.reasons_as_text(correction.why)
    if correction.leaves_uncategorised:
        why.insert(0, markup.say("audit-last-category") + " ")
    return {
        "kind": correction.kind,
        "add": correction.add,
        "remove": correction.remove,
        "probability": round(candidate.probability, 2),
        "percent": markup.probability_as_text(candidate.probability),
        "why": why,
    }


def _encode(record: object) -> str:
    """JSON that cannot end the comment, and that MediaWiki stores byte for byte."""
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    return _MAY_NEED_ESCAPING.sub(_escape, text)


def _escape(match: re.Match[str]) -> str:
    """Letters stay readable, unless MediaWiki's Unicode normalisation could change them."""
    character = match[0]
    is_jamo = "\u1100" <= character <= "\u11ff"  # these join into Hangul syllables
    if character.isalpha() and unicodedata.is_normalized("NFKC", character) and not is_jamo:
        return character
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2)
    return "".join(f"\\u{unit}" for unit in units.split())
