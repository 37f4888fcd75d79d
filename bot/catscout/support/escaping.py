"""Keeps text from the wiki or from a user as text, in wikitext, in a spreadsheet and on a terminal."""

import re

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffd-\uffff]")
# Syntax anywhere in a line, syntax at its start, and what MediaWiki links by itself: URLs, ISBNs and the like.
_WIKI_SYNTAX = re.compile(r"""[<>\[\]{}|&"~_=!:＿]|'(?=')|^['*#; -]|'$|(?<=ISB)N|(?<=RF)C|(?<=PMI)D""")
# Spreadsheets in many countries split a line at semicolons, so a cell can also start after one.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[=+\-@＝＋－＠])|^(?=\s+[=+\-@])")


def printable(text: str) -> str:
    """One line, with nothing that a terminal would obey or that UTF-8 cannot encode."""
    return _UNPRINTABLE.sub(" ", text)


def plain(text: str) -> str:
    """Wikitext that is safe in running text, in a table's cell, in a link's label and in a quoted attribute."""
    return _WIKI_SYNTAX.sub(lambda character: f"&#{ord(character[0])};", printable(text))


def without_formulas(text: str) -> str:
    """An apostrophe makes a spreadsheet show what would be a formula, as OWASP advises against CSV injection."""
    return _FORMULA.sub("'", printable(text))
