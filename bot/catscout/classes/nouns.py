"""Rules that find what an English name or first sentence says a thing is. They stand in for a tagger."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

_WORD = re.compile(r"[^\W\d_]++")
_BRACKETS = re.compile(r"\([^()]*+\)")
_SUFFIX = re.compile(r" \(([^()]++)\)$")
_PREPOSITION = "of|in|by|from|for|at|on|to|with|about|as|under|during|near|between|into|within|along|across|off|against"
_PARTICIPLE = r"[a-z]{2,30}ed|born|built|held|made|set|known|written|sunk|shot|found|sung|fought|run"
# A noun phrase ends at a preposition, a relative pronoun, or a participle that leads to one.
_PHRASE_END = re.compile(
    rf" (?:{_PREPOSITION}|who|whose|that|which|where|when|and (?:the|one|is|was|has)|best|currently|"
    r"involving|using|starring|featuring|serving|playing|representing|connecting|running|located|situated|called|"
    rf"(?:[a-z]{{2,20}}ly )?(?:{_PARTICIPLE})(?= (?:{_PREPOSITION}|and|the)\b)|native(?= to)|endemic)\b"
)
_CLAUSE_END = re.compile(r"[(;:]")
_COPULA = re.compile(r"\b(is|was|are|were) ")
_EMPTY_HEAD = re.compile(
    r"(?:one|any|(?:an?|the) (?:[\w-]++ ){0,2}?(?:type|kind|form|name|species|subspecies|genus|family|variety)) of "
)
_COORDINATION = re.compile(r",| and | or |/")
_IRREGULAR = {"people": "person", "series": "series", "species": "species", "alumni": "alumnus", "fungi": "fungus"}
_SINGULAR_ENDINGS = (
    ("ss", "ss"), ("us", "us"), ("is", "is"), ("speople", "sperson"), ("ovies", "ovie"), ("ies", "y"), ("ches", "ch"),
    ("shes", "sh"), ("sses", "ss"), ("xes", "x"), ("oes", "o"), ("men", "man"), ("s", ""),
)  # fmt: skip
_SAME_IN_PLURAL = frozenset({*_IRREGULAR, "aircraft", "faculty", "fauna", "fish", "flora", "personnel", "software"})

Phrase = tuple[str, ...]  # words as written, ending with the head noun


@lru_cache(2**14)
def singular(word: str) -> str:
    word = word.lower()
    if word in _IRREGULAR or not word.endswith(("s", "men", "people")):
        return _IRREGULAR.get(word, word)
    return next((word.removesuffix(old) + new for old, new in _SINGULAR_ENDINGS if word.endswith(old)), word)


def noun_phrases(text: str) -> list[Phrase]:
    """The coordinated noun phrases that a text starts with: two in "Buildings and structures in Oslo"."""
    parts = _COORDINATION.split(_PHRASE_END.split(_CLAUSE_END.split(text, maxsplit=1)[0], maxsplit=1)[0])
    return [words for part in parts if (words := tuple(_WORD.findall(part)))]


@lru_cache(2**15)
def category_types(name: str) -> Sequence[Phrase]:
    """A plural head says what the members are; a singular one, as in "History of Peru", only names their subject."""
    return [words for words in noun_phrases(name) if _is_plural(words[-1].lower())]


def definition(sentence: str) -> str:
    """What follows is, are, was or were."""
    return "".join(_COPULA.split(_BRACKETS.sub("", sentence), maxsplit=1)[2:])


def definition_types(sentence: str) -> list[Phrase]:
    """The beetle of "is a species of beetle", the singer and the actor of "was a Welsh singer and actor"."""
    text = definition(sentence)
    empty = _EMPTY_HEAD.match(text)
    return [words for words in noun_phrases(text[empty.end() if empty else 0 :]) if words[-1].islower()]


def subject_signs(sentence: str) -> list[str]:
    """How a sentence names its subject. "A tendril is" opens an idea's page, "The Ellis Act was" a named thing's."""
    subject, *rest = _COPULA.split(_BRACKETS.sub("", sentence), maxsplit=1)
    if not (words := re.findall(r"\w++", subject)[:6]):
        return []
    cases = ["0" if word[0].isdigit() else "a" if word[0].islower() else "A" for word in words]
    first = words[0] if words[0] in ("The", "A", "An", "In") else f"<{cases[0]}>"
    following = "".join(case for case, _ in groupby(cases[1:]))[:2]
    return [f"first {first}", f"shape {first} {following}", f"verb {''.join(rest[:1])}", f"last {words[-1]}"]


def suffix(title: str) -> str:
    """The words in brackets that tell pages of one name apart."""
    found = _SUFFIX.search(title)
    return found[1] if found else ""


def _is_plural(word: str) -> bool:
    return word in _SAME_IN_PLURAL or singular(word) != word
