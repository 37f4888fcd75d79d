"""Following templates, against a real MediaWiki and at the limits."""

import random

import pytest

from catscout.pages.categories import bare_library, category_facts
from catscout.pages.dump import write_dump
from catscout.pages.filing import expanded_filing
from catscout.pages.kinds import kind_of
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.pages.templates.library import Library
from catscout.pages.templates.sources import Survey, read_source

SITE = SiteInfo(namespaces={828: "Module"})
TEMPLATES = {
    "Plain": "[[Category:Plain]]<noinclude>[[Category:Templates]]</noinclude>",
    "Only": "[[Category:Outside]]<onlyinclude>[[Category:Inside]]<noinclude>[[Category:No]]</noinclude></onlyinclude>",
    "Unclosed": "<includeonly>[[Category:Before]]<!-- [[Category:Comment]] --></includeonly><noinclude>[[Category:No]]",
    "Named": "<includeonly>[[Category:{{{kind|Odd}}} fish|{{PAGENAME}}]]</includeonly>",
    "First": "<includeonly>[[{{ns:14}}:{{ucfirst:{{{1}}}}}]]</includeonly>",
    "Echo": "{{{1|}}}",
    "Drop": "Nothing.",
    "Link": "[[{{{1|x}}}]]",
    "Outer": "{{Named|kind={{{1|Outer}}}}}{{{2|}}}",
    "Shortcut": "#REDIRECT [[Template:Outer]]",
    "Call": "{{{{{1|Plain}}}|Called}}",
    "Loop": "<includeonly>[[Category:Loop]]{{Loop}}</includeonly>",
    "Main": "{{#ifeq:{{NAMESPACE}}|{{ns:0}}|[[Category:Main]]|[[Category:Elsewhere]]}}",
    "Sea": "{{#switch:{{lc:{{{1|}}}}}|a|b=[[Category:AB]]|1=[[Category:One]]|#default=[[Category:Else]]|x=}}",
    "Decade": "{{#iferror:{{#expr:{{{1|}}}}}||[[Category:{{#expr:floor({{{1|0}}}/10)*10}}s]]}}",
    "Safe": "{{{{{|safesubst:}}}#if:{{{1|}}}|[[Category:Given]]}}",
    "Exists": "{{#ifexist:Template:{{{1|}}}|[[Category:Exists]]|[[Category:Missing]]}}",
}
WORDS = ["a", "B", " b ", "01", "1987", "", "x=y", "kind=Cod", "1= a ", "Plain", "Category:Word", "{{!}}", "2+3"]
WORDS += ["[[Category:Own]]", "[[Category:Key|a=b]]", "[[a|b]]", "<nowiki>|</nowiki>", "<!-- | -->", "{{{1|d}}}"]
WORDS += ["<ref>a|{{Plain}}</ref>", "<ref><!-- </ref>", "[[File:A.png|{{Only}}]]"]
FUNCTIONS = ["#if:", "#ifeq:", "#switch:", "#iferror:", "#ifexpr:1<", "#tag:ref|"]
STRAYS = ["{", "}", "{{", "}}", "[[", "]]", "|", "="]


def page_of(title, text, site=SITE, **fields):
    namespace = site.parse(title).namespace
    model = "Scribunto" if namespace == 828 else "wikitext"
    return Page(title, text, namespace, redirect=site.redirect_target(text), content_model=model, **fields)


def library_of(texts, site=SITE):
    pages = [page_of(name if ":" in name else f"Template:{name}", text, site) for name, text in texts.items()]
    sources = [read_source(page, bare_library(site)) for page in pages]
    survey = Survey(sources, {}, site)
    templates = {source.title: survey.completed(source) for source in sources}
    return Library(site, templates.get, lambda title: title in templates if title.namespace == 10 else None)


def random_call(chance, depth):
    def part():
        return random_call(chance, depth - 1) if depth and chance.random() < 0.35 else chance.choice(WORDS)

    head = chance.choice(FUNCTIONS) + part() if chance.random() < 0.3 else chance.choice(list(TEMPLATES))
    stray = chance.choice(STRAYS) if chance.random() < 0.06 else ""
    return "{{" + "|".join([head, *(part() + stray for _ in range(chance.randrange(4)))]) + "}}"


def compare_with_mediawiki(admin, seed, count):
    chance = random.Random(seed)
    library = library_of(TEMPLATES)
    known = 0
    for _ in range(count):
        text = random_call(chance, depth=2)
        parsed = admin.call(action="parse", text=text, contentmodel="wikitext", title="Cod", prop="categories")
        names = {entry["category"].replace("_", " ") for entry in parsed["parse"]["categories"]}
        expected = {name for name in names if not name.startswith("Pages ")}  # MediaWiki's own tracking categories
        filing = expanded_filing(Page("Cod", text), library)
        if filing.unknown:
            assert set(filing.by_template) <= expected, text
        else:
            assert set(filing.categories) == expected, text
            known += bool(expected)
    return known


def test_the_expander_agrees_with_mediawiki(wiki, admin, tmp_path):
    pages = [page_of(f"Template:{name}", text, timestamp="2020-01-01T00:00:00Z") for name, text in TEMPLATES.items()]
    write_dump(tmp_path / "templates.xml", SITE, pages)
    wiki.load(tmp_path / "templates.xml")
    assert compare_with_mediawiki(admin, seed=0, count=150) > 75


@pytest.mark.parametrize(
    ("text", "written", "by_template", "unknown"),
    [
        ("{{shortcut|Sea}} [[Category:Cod]] [[Category:Sea fish]]", ("Cod", "Sea fish"), (), False),
        ("{{Decade|1987}} {{Drop|[[Category:Lost]]}}", (), ("1980s",), False),
        ("[[Category:{{PAGENAME}}]]", (), ("Cod",), False),
        ("{{Not in the dump|[[Category:Kept]]}}", ("Kept",), (), False),
        ("{{Named|kind={{CURRENTYEAR}}}}{{Plain}}", (), ("Plain",), True),
        ("{{#ifexist:Ling|{{Plain}}}}", (), (), True),
        ("{{:Ling}}", (), (), True),
        ("{{Lua}}", (), (), True),
        ("<ref>{{Lua}}</ref> {{#invoke:Harmless|main}} {{formatnum:{{#time:Y}}}}", (), (), False),
    ],
)
def test_what_can_and_cannot_be_known(text, written, by_template, unknown):
    modules = {
        "Lua": "{{#invoke:Box|main}}",
        "Module:Box": "return require('Module:Filer')",
        "Module:Filer": "return '[[Category:' .. name .. ']]'",
        "Module:Harmless": "return '[[:Category:Shown]]'",
    }
    filing = expanded_filing(Page("Cod", text), library_of(TEMPLATES | modules))
    assert (filing.written, filing.by_template, filing.unknown) == (written, by_template, unknown)


def test_a_live_wiki_knows_better():
    filing = expanded_filing(Page("Cod", "{{Plain}} {{:Ling}}", live=True), library_of(TEMPLATES))
    assert (filing.categories, filing.unknown) == ((), False)


def test_parser_functions_in_the_wikis_language():
    site = SiteInfo(language="fr")
    library = library_of({"Mer": "{{#si:{{{1|}}}|[[Catégorie:{{NOMPAGE}}]]}}"}, site)
    assert expanded_filing(Page("Morue", "{{modèle:mer|oui}}"), library).categories == ("Morue",)


@pytest.mark.parametrize(
    "text",
    ["{{Bomb0}}", "{{Named|kind={{Wide0|a}}}}", "{{Echo|" * 500 + "{{Plain}}" + "}}" * 500, "{{Plain|" * 150_000],
    ids=["calls", "text", "depth", "tokens"],
)
def test_past_a_limit_a_page_keeps_its_links_and_counts_as_filed(text):
    bombs = {f"Bomb{level}": f"{{{{Bomb{level + 1}}}}}" * 9 + "[[Category:Bomb]]" for level in range(30)}
    bombs |= {f"Wide{level}": f"{{{{Wide{level + 1}|{'{{{1}}}' * 9}}}}}" for level in range(30)} | {"Wide30": "{{{1}}}"}
    filing = expanded_filing(Page("Cod", f"{text} {{{{Plain}}}} [[Category:Own]]"), library_of(TEMPLATES | bombs))
    assert (filing.written, filing.unknown) == (("Own",), True)


NATURES = {
    "Category redirect": "#REDIRECT [[Template:Local name]]",
    "Local name": "See [[:Category:{{{1}}}]].",
    "Moved": "#REDIRECT [[Template:Local name]]",
    "Wrapper": "{{Moved|{{{to}}} fish}}",
    "Linked": "Moved.<noinclude>[[en:Template:Category redirect]]</noinclude>",
    "Header": "{{#if:{{{hide|}}}|__HIDDENCAT__{{Container category}}}}<noinclude>__HIDDENCAT__</noinclude>",
}


@pytest.mark.parametrize(
    ("text", "redirect", "hidden"),
    [
        ("{{Local name|Fish}}", "Fish", False),
        ("{{moved | 1 = [[:category:fish|them]] | why={{R from move}} }}", "Fish", False),
        ("{{Wrapper|to=Sea}}", "Sea fish", False),
        ("{{Linked|Fish}}", "Fish", False),
        ("{{Moved}}", "Old", False),
        ("{{#if:||{{Header}}}} {{#if:|{{Moved|Fish}}}}", None, False),
        ("{{Header|hide=yes}}", None, True),
        ("__hiddencat__ <nowiki>__HIDDENCAT__</nowiki>", None, False),
    ],
)
def test_a_categorys_nature_comes_from_the_branches_that_are_taken(text, redirect, hidden):
    facts = category_facts(page_of("Category:Old", text), SITE, library_of(NATURES))
    assert (facts.redirect, facts.hidden, "Container category" in facts.templates) == (redirect, hidden, hidden)


@pytest.mark.parametrize(
    ("language", "title", "text", "kind"),
    [
        ("en", "Cod", "{{ template:disambig |fish}}", "disambiguation"),
        ("en", "Cod (disambiguation)", "A list.", "disambiguation"),
        ("en", "Cod", "{{Wiktionary_redirect}}", "soft_redirect"),
        ("de", "Dorsch", "__BEGRIFFSKLÄRUNG__", "disambiguation"),
        ("pt", "Bacalhau", "[[Categoria:Desambiguação]]", "disambiguation"),
        ("ja", "タラ", "{{aimai}}", "disambiguation"),
        ("en", "Cod", "{{Disambiguation needed}} {{Other uses}} <!-- {{dab}} __DISAMBIG__ -->", None),
        ("de", "Dorsch", "{{Begriffsklärungshinweis}}", None),
    ],
)
def test_disambiguation_pages_and_soft_redirects_by_the_page_alone(language, title, text, kind):
    assert kind_of(Page(title, text), SiteInfo(language=language)) == kind


def test_the_same_through_templates_in_a_language_without_lists():
    site = SiteInfo(language="qu")
    texts = {
        "Disambig": "#REDIRECT [[Template:Sut'ichana]]",
        "Sut'ichana": "A box.",
        "Huk": "{{#if:{{{1|}}}|__DISAMBIG__}}",
    }
    library = library_of(texts, site)
    kinds = [expanded_filing(Page("A", text), library).kind for text in ("{{sut'ichana}}", "{{Huk|a}}", "{{Huk}}")]
    assert kinds == ["disambiguation", "disambiguation", None]
