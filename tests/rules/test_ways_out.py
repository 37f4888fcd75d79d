"""The guards on people hold wherever a category is offered. With them lifted, each way out offers more."""

import json
import random
import shutil

import pytest
import requests
import yaml
from testwiki.service import serving

from catscout import train
from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, Page
from catscout.pages.site import SiteInfo

PARENT = "People from Morvask"
HARMLESS = "Ruvel Prize winners"
SENSITIVE = "People convicted of fraud"
UNSTATED = "Zorvaki"  # no list knows the word, and no page uses it
STORIES = {
    HARMLESS: "is among the winners of the [[Ruvel Prize]], a medal given by a jury each spring",
    SENSITIVE: "was convicted of [[fraud]] by a court, after a long trial about forged cheques",
    UNSTATED: "keeps the feast of [[Ulm Trevi]], with candles and a procession to the old well",
}
TRADES = {"Painters": "painter", "Poets": "poet", "Cyclists": "cyclist", "Singers": "singer"}
AUDIT = "User:CatBot/Category audit"


def person(chance, story, categories=(), number=0):
    def word():
        return "".join(chance.choice("bdgklp") + chance.choice("aeiou") for _ in range(3))

    title = f"{word()} {word()}".title()
    trade = chance.choice(list(TRADES))
    text = (
        f"'''{title}''' (born {chance.randrange(1950, 1990)}) is a {TRADES[trade]} from Morvask who {STORIES[story]}."
    )
    links = "".join(f"\n[[Category:{name}]]" for name in categories)
    time = "2020-01-01T00:00:00Z" if categories else "2021-01-01T00:00:00Z"
    return Page(title, f"{text} {word().title()} {word()} {word()}.{links}", id=number, timestamp=time)


_chance = random.Random(0)
FILED = [person(_chance, story, [story], number) for number, story in enumerate(list(STORIES) * 100, 10)]
UNSORTED = [person(_chance, story, [PARENT], number) for number, story in enumerate(STORIES, 1)]
NEW = [person(_chance, story) for story in STORIES]
CATEGORY_PAGES = [
    Page(f"Category:{PARENT}", "People.", CATEGORY),
    *(Page(f"Category:{name}", f"[[Category:{PARENT}]]", CATEGORY) for name in STORIES),
]


@pytest.fixture(scope="module")
def people_model(once):
    def build(folder):
        write_dump(folder / "people.xml", SiteInfo(), [*UNSORTED, *FILED, *CATEGORY_PAGES])
        train([folder / "people.xml"], folder / "model", jobs=1)

    return once("model-of-people", build) / "model"


@pytest.fixture(params=[True, False], ids=["guarded", "guards lifted"])
def expected(request, stage, people_model):
    """Sets the stage, and gives the categories that should come out."""
    for page in CATEGORY_PAGES:
        stage.admin.save(page.title, page.text)
    model = shutil.copytree(people_model, stage.folder / "model", symlinks=True)
    stage.configure(model=str(model), categories={} if request.param else {"withhold_sensitive": False})
    return {HARMLESS} if request.param else set(STORIES)


def save(stage, pages):
    for page in pages:
        stage.admin.save(page.title, page.text)


def named_in(text):
    return {name for name in STORIES if name in text}


def added(output):
    return {name for name in STORIES if f"|+Category:{name}" in output}


def offered(answers):
    candidates = (candidate for answer in answers for candidate in answer["candidates"])
    return {one["category"] for one in candidates if one["suggested"] or one.get("guess")} & STORIES.keys()


def test_the_report_and_talk_posts(stage, expected):
    save(stage, NEW)
    stage.configure(talk={"enabled": True})
    stage.run()
    assert named_in(stage.report()) == expected
    assert named_in("".join(stage.admin.text(f"Talk:{page.title}") for page in NEW)) == expected


def test_guesses_on_the_report(stage, expected):
    save(stage, NEW)
    stage.configure(precision=0.9999)
    stage.run()
    rows = stage.data().values()
    assert not any(row["suggestions"] for row in rows)
    assert named_in(json.dumps([row["guesses"] for row in rows])) == expected


def test_suggest_with_its_guesses_and_near_misses(stage, expected):
    write_dump(stage.folder / "new.xml", SiteInfo(), NEW)
    dump = ("--dump", str(stage.folder / "new.xml"))
    assert added(stage.command("suggest", *dump, "--format", "quickcategories")) == expected
    assert added(stage.command("suggest", *dump, "--as-feed", "--format", "quickcategories")) == expected
    assert named_in(stage.command("suggest", *dump, "--guesses")) == expected


def test_the_service(stage, expected):
    pages = [{"title": page.title, "text": page.text, "guesses": True} for page in NEW]
    with serving(stage.folder / "log", "--config", stage.config) as service:
        answers = [requests.post(f"{service.url}/suggest", json=page, timeout=120).json() for page in pages]
    assert offered(answers) == expected


def test_missing_and_split(stage, expected):
    save(stage, UNSORTED)
    assert added(stage.command("missing", *STORIES, "--format", "quickcategories")) == expected
    assert added(stage.command("split", PARENT, "--format", "quickcategories")) == expected


def test_tied_classes(stage, expected):
    classes = {}
    for name, story in STORIES.items():
        titles = [page.title for page in (*UNSORTED, *FILED) if story in page.text]
        classes[name] = {"examples": titles[:10], "tie": name}
    (stage.folder / "classes.yaml").write_text(yaml.safe_dump(classes))
    stage.command("class build", str(stage.folder / "classes.yaml"))
    assert added(stage.command("class find", "--format", "quickcategories")) == expected
    save(stage, NEW)
    stage.run()
    assert named_in(stage.report()) == expected


def test_the_audit_and_its_report(stage, expected):
    save(stage, UNSORTED)
    assert named_in(stage.command("audit")) == expected
    stage.configure(audit={"page": AUDIT}, feed={"first_run_days": 0})
    stage.run()
    assert named_in(stage.report(AUDIT)) == expected
