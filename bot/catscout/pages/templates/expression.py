"""The arithmetic of #expr and #ifexpr, with the precedence of ParserFunctions' ExprParser, by precedence climbing."""

import math
import operator
import re
from collections import deque
from collections.abc import Callable

MAX_CHARACTERS = 300  # this also bounds the recursion

_TOKEN = re.compile(r"[0-9.]+|[a-z]+|<=|>=|<>|!=|\S")


class NotSupported(Exception):
    """MediaWiki can work the expression out, but we do not."""


def _round(number: float, digits: float) -> float:
    """Halves go away from zero, as in PHP."""
    scale = 10.0 ** int(digits)
    return math.copysign(math.floor(abs(number) * scale + 0.5) / scale, number)


# Each with its precedence.
_UNARY: dict[str, tuple[int, Callable[[float], float]]] = {
    "-": (10, operator.neg),
    "+": (10, operator.pos),
    "not": (9, operator.not_),
    "abs": (9, abs),
    "floor": (9, math.floor),
    "ceil": (9, math.ceil),
    "trunc": (9, math.trunc),
}
_BINARY: dict[str, tuple[int, Callable[[float, float], float]]] = {
    "^": (8, math.pow),
    "*": (7, operator.mul),
    "/": (7, operator.truediv),
    "div": (7, operator.truediv),
    "mod": (7, lambda left, right: math.fmod(int(left), int(right))),
    "+": (6, operator.add),
    "-": (6, operator.sub),
    "round": (5, _round),
    "=": (4, operator.eq),
    "<": (4, operator.lt),
    ">": (4, operator.gt),
    "<=": (4, operator.le),
    ">=": (4, operator.ge),
    "<>": (4, operator.ne),
    "!=": (4, operator.ne),
    "and": (3, lambda left, right: bool(left and right)),
    "or": (2, lambda left, right: bool(left or right)),
}
_LEFT_OUT = frozenset(["e", "pi", "exp", "ln", "sqrt", "fmod", "sin", "cos", "tan", "asin", "acos", "atan", "&"])


def evaluate(expression: str) -> str | None:
    """The result as MediaWiki prints it, or None for an error."""
    tokens = deque(_TOKEN.findall(expression.lower().replace("−", "-")))
    if len(expression) > MAX_CHARACTERS or not _LEFT_OUT.isdisjoint(tokens):
        raise NotSupported
    if not tokens:
        return ""
    try:
        result = _climb(tokens, 0)
    except ArithmeticError, IndexError, ValueError:
        return None
    return None if tokens else f"{result:.14G}"


def _climb(tokens: deque[str], least_precedence: int) -> float:
    left = _operand(tokens)
    while tokens and tokens[0] in _BINARY and _BINARY[tokens[0]][0] > least_precedence:
        precedence, apply = _BINARY[tokens.popleft()]
        left = float(apply(left, _climb(tokens, precedence)))
    return left


def _operand(tokens: deque[str]) -> float:
    token = tokens.popleft()
    if token in _UNARY:
        precedence, apply = _UNARY[token]
        return float(apply(_climb(tokens, precedence)))
    if token == "(":
        inner = _climb(tokens, 0)
        if tokens.popleft() == ")":
            return inner
    if token.isalpha():  # float would take "nan" and "inf"
        raise ValueError(token)
    return float(token)
