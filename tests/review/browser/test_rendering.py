"""Whatever the page, MediaWiki renders it as before, but for its categories and the tag that asked for them."""

import random
import re

from catscout.operation.script import script_for
from stage import REPORT

SEED = 14
PAGES = 120
TEMPLATES = {
    "Uncategorized": '<div class="tag">Needs categories.</div>',
    "Multiple issues": '<div class="issues">\n{{{1|}}}\n</div>',
    "Orphan": '<div class="orphan">No links.</div>',
    "Box": '<div class="box">{{{1|}}}</div>',
    "Bird-stub": '<div class="stub">A stub.</div>',
    "Plain-stub": "''A stub.''",
}
HEADS = ["{{Uncategorized}}", "{{Multiple issues|\n{{Orphan}}\n{{uncategorized|date=May}}\n}}", "[[Category:Top]]"]
BODIES = [
    "The '''lark''' sings.",
    "It nests [[Category:Inline]] on the ground.<ref>A [[book]]</ref>",
    "== Song [[Category:Heading]] ==",
    "== Song ==",
    "* One\n* Two [[Category:Item]]",
    "; Term\n: Meaning",
    " Preformatted",
    '{| class="wikitable"\n| Cell [[Category:Cell]]\n|-\n|\n[[Category:Row]]\n|}',
    "{{Box|\n[[Category:Boxed]]\n}}",
    "<nowiki>[[Category:Quoted]] {{Uncategorized}}</nowiki>",
    "<!-- [[Category:New]] -->",
    "----",
    "[[:Category:New]]",
    "<div>\nIn a block.\n</div>",
]
FEET = [
    "{{Box|Navigation}}",
    "{{Uncategorized}}",
    "{{DEFAULTSORT:Lark}}",
    "[[Category:Old|Key]]",
    "[[Category:Other]] <!-- keep -->",
    "{{Bird-stub}}",
    "{{Plain-stub}}",
    "[[de:Lerche]]",
    "<!-- never closed",
]
CHANGES = [
    {"add": "New", "remove": None},
    {"add": "New", "remove": None},
    {"add": "New", "remove": "Old"},
    {"add": None, "remove": "Old"},
]
APPLY = """cases => {
    const { site } = load('wiki/site.js');
    const { applyChanges } = load('wikitext/changes.js');
    return load('wiki/tags.js').readTags().then(tags => cases.map(
        ([text, change]) => applyChanges(text, [change], { site, tags, isDraft: false, inherited: [] })
    ));
}"""


def random_page(chance):
    head = chance.sample(HEADS, chance.randint(0, 1))
    body = chance.sample(BODIES, chance.randint(1, 4))
    foot = [part for part in FEET if chance.random() < 0.35]
    return "".join(part + chance.choice(["\n", "\n\n"]) for part in [*head, *body, *foot]).rstrip()


def render(admin, text):
    """The page without the tag, blank paragraphs and white space; and its categories, with their sort keys."""
    parts = "text|categories|langlinks"
    page = admin.call(action="parse", text=text, title="Lark", prop=parts, disablelimitreport=1)["parse"]
    html = re.sub(r'<div class="tag">.*?</div>|<br />|\s', "", page["text"])
    html = html.replace("<p></p>", "")
    return (html, page["langlinks"]), {entry["category"]: entry["sortkey"] for entry in page["categories"]}


def test_only_the_categories_and_the_tag_change(stage, reviewer):
    stage.wiki.sql("INSERT INTO interwiki VALUES ('de', 'http://127.0.0.1/$1', '', '', 0, 0)")
    for name, text in TEMPLATES.items():
        stage.admin.save(f"Template:{name}", text)
    _, source = script_for(stage.config)
    reviewer.visit(REPORT)
    reviewer.page.wait_for_function("Boolean(window.mw?.loader?.using)")
    reviewer.page.evaluate("mw.loader.using(['mediawiki.api', 'mediawiki.Title']).then(() => null)")
    reviewer.page.add_script_tag(
        content=source.replace("\nloader(", "\nwindow.load = loader(").replace("( 'main.js' )", "")
    )
    chance = random.Random(SEED)
    cases = [[random_page(chance), chance.choice(CHANGES)] for _ in range(PAGES)]

    for (before, change), after in zip(cases, reviewer.page.evaluate(APPLY, cases), strict=True):
        page, categories = render(stage.admin, before)
        new_page, new_categories = render(stage.admin, after)
        old_key = categories.pop(change["remove"], "")
        assert new_page == page, (before, after)
        assert new_categories == categories | ({"New": old_key} if change["add"] else {}), (before, after)
        assert not change["add"] or "ncategorized" not in re.sub("<nowiki>.*", "", after), (before, after)
