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

_SUBJECT_WORDS = 6

type Phrase = tuple[str, ...]  # words as written, ending with the head noun


@lru_cache(2**14)
def singular(word: str) -> str:
    word = word.lower()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for plural_ending, singular_ending in _SINGULAR_ENDINGS:
        if word.endswith(plural_ending):
            return word.removesuffix(plural_ending) + singular_ending
    return word


def noun_phrases(text: str) -> list[Phrase]:
    """The coordinated noun phrases that a text starts with: two in "Buildings and structures in Oslo"."""
    clause = _CLAUSE_END.split(text, maxsplit=1)[0]
    opening = _PHRASE_END.split(clause, maxsplit=1)[0]
    phrases = [tuple(_WORD.findall(part)) for part in _COORDINATION.split(opening)]
    return [phrase for phrase in phrases if phrase]


@lru_cache(2**15)
def category_types(name: str) -> Sequence[Phrase]:
    """A plural head says what the members are; a singular one, as in "History of Peru", only names their subject."""
    return [words for words in noun_phrases(name) if _is_plural(words[-1].lower())]


def definition(sentence: str) -> str:
    """What follows is, are, was or were."""
    _, _, rest = _split_at_copula(sentence)
    return rest


def definition_types(sentence: str) -> list[Phrase]:
    """The beetle of "is a species of beetle", the singer and the actor of "was a Welsh singer and actor"."""
    text = definition(sentence)
    if empty_head := _EMPTY_HEAD.match(text):
        text = text[empty_head.end() :]
    return [phrase for phrase in noun_phrases(text) if phrase[-1].islower()]


def subject_signs(sentence: str) -> list[str]:
    """How a sentence names its subject. "A tendril is" opens an idea's page, "The Ellis Act was" a named thing's."""
    subject, copula, _ = _split_at_copula(sentence)
    words = re.findall(r"\w++", subject)[:_SUBJECT_WORDS]
    if not words:
        return []
    first = words[0] if words[0] in ("The", "A", "An", "In") else f"<{_shape(words[0])}>"
    following = "".join(shape for shape, _ in groupby(words[1:], _shape))[:2]
    return [f"first {first}", f"shape {first} {following}", f"verb {copula}", f"last {words[-1]}"]


def suffix(title: str) -> str:
    """The words in brackets that tell pages of one name apart."""
    brackets = _SUFFIX.search(title)
    return brackets[1] if brackets else ""


def _split_at_copula(sentence: str) -> tuple[str, str, str]:
    """The subject, the verb and the rest, without what stands in brackets."""
    text = _BRACKETS.sub("", sentence)
    copula = _COPULA.search(text)
    return (text[: copula.start()], copula[1], text[copula.end() :]) if copula else (text, "", "")


def _shape(word: str) -> str:
    if word[0].isdigit():
        return "0"
    return "a" if word[0].islower() else "A"


def _is_plural(word: str) -> bool:
    return word in _SAME_IN_PLURAL or singular(word) != word
