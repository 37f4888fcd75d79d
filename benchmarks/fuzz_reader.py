"""Fuzzes the wikitext reader. Needs atheris.   fuzz_reader.py -max_total_time=120"""

import sys

import atheris

with atheris.instrument_imports(include=["catscout"]):
    from catscout.pages.article import read_article
    from catscout.pages.categories import bare_library, category_facts
    from catscout.pages.page import Page
    from catscout.pages.site import SiteInfo
    from catscout.pages.templates.sources import read_source

SITE = SiteInfo()
# Each byte stands for a piece of markup or a character, since coverage cannot see into regular expressions.
TAGS = "<!-- --> <nowiki> </nowiki> <ref> </ref> <includeonly> <noinclude> </noinclude>"
BRACKETS = "[[ ]] {{ }} | = : # \n== {| [[Category: [[File:a.jpg| {{Category_redirect|"
CHARACTERS = "&# &amp; &#xD800; &#0; %25 %FF 1947 \u200e \u0301 \ud800 ß ǆ ŉ \u3000"
MARKUP = [piece for group in (TAGS, BRACKETS, CHARACTERS) for piece in group.split(" ")]
PIECES = [chr(code) for code in range(128)] + (MARKUP * 4)[:128]


def read(data):
    page = Page("Category:A", "".join(PIECES[byte] for byte in data))
    for name in read_article(page, SITE).categories:
        assert SITE.category(f"Category:{name}") == name, f"{name!r} from {page.text!r} is not a proper name"
    category_facts(page, SITE)
    read_source(page, bare_library(SITE))


atheris.Setup(sys.argv, read)
atheris.Fuzz()
