"""Times the wikitext reader on 2 MiB pages of unclosed and repeated markup.   hostile_pages.py [--quick]"""

import resource
import sys
import time

from catscout.pages.article import read_article
from catscout.pages.categories import category_facts
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo

SIZE = 2 * 2**20
UNCLOSED = [
    "{{",
    "[[",
    "<!--",
    "<nowiki>",
    "<nowiki ",
    "<ref>",
    "<ref ",
    "<",
    "[[Category:",
    "[[a:b|",
    "{{a|b=",
    "\n==",
]
OTHERS = [
    "[",
    "{",
    "|",
    " ",
    "'",
    "&",
    "\n",
    "{{a}}",
    "[[a:b]]",
    "[[%",
    "{{ ",
    "<pre>>",
    "</nowiki ",
    "[[a:b.jpg|[[c]]",
    "1999-",
]


def pages(quick):
    for piece in UNCLOSED if quick else UNCLOSED + OTHERS:
        yield repr(piece), piece * (SIZE // len(piece))
    if not quick:
        yield "nested templates", "{{a|" * (SIZE // 6) + "}}" * (SIZE // 6)
        yield "one infobox", "{{a" + "|b=[[c|{{" * (SIZE // 9) + "}}"
        yield "spaces in an infobox", "{{a|" + " " * SIZE + "}}"
        yield "distinct categories", "".join(f"[[Category:{n}]]" for n in range(SIZE // 19))


for label, text in pages("--quick" in sys.argv):
    times = []
    for read in (read_article, category_facts):
        start = time.process_time()
        read(Page("Category:A", text, CATEGORY), SiteInfo())
        times.append(time.process_time() - start)
    print(f"{max(times):5.2f} s {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024:4} MB so far  {label}")
