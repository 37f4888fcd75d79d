import re

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.sparse import csr_array

from catscout.classes import nouns
from catscout.classes.embedding.points import Points
from catscout.classes.learning.cut import find_cut
from catscout.classes.learning.fitted import apply_names
from catscout.classes.learning.kernel_ridge import fit_kernel_ridge
from catscout.classes.learning.labels import Examples, Label, label_table
from catscout.classes.learning.naming import NameCheck
from catscout.classes.learning.telling import words_to_show
from catscout.cli import main
from catscout.corpus.words import split_words
from catscout.evaluation.classes.paper import Paper
from catscout.pages.article import read_article
from catscout.pages.dump import write_dump
from catscout.pages.page import Page
from catscout.pages.site import SiteInfo
from catscout.pages.wikitext import category_links


@pytest.mark.parametrize(
    ("name", "heads"),
    [
        ("Buildings and structures in Oslo", ["building", "structure"]),
        ("Ships built in Kelthar", ["ship"]),
        ("Former countries", ["country"]),
        ("Churches completed in 1874", ["church"]),
        ("Living people", ["person"]),
        ("History of Peru", []),
    ],
)
def test_category_type(name, heads):
    assert [nouns.singular(phrase[-1]) for phrase in nouns.category_types(name)] == heads


@pytest.mark.parametrize(
    ("sentence", "heads"),
    [
        ("Ann (born 1950) is a Welsh singer, poet and actor who lives in Oslo.", ["singer", "poet", "actor"]),
        ("Aus bus is an extinct species of beetle found in Peru.", ["beetle"]),
        ("Cod is a 1990 film directed by Ann.", ["film"]),
        ("Cod may refer to:", []),
    ],
)
def test_definition_type(sentence, heads):
    assert [phrase[-1] for phrase in nouns.definition_types(sentence)] == heads


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("ein organ bzw. (engl. gland) seit 1900 am kopf.", ["ein", "organ", "gland", "seit", "kopf"]),
        ("गंगा भारत की नदी है।", ["गंगा", "भारत", "नदी"]),
        ("贛江，大河也", ["贛江", "大河", "河也"]),
        ("한강 은 하천", ["한강", "하천"]),
    ],
)
def test_telling_words_are_whole_in_any_script(sentence, words):
    assert list(words_to_show(sentence)) == words


def test_every_page_that_can_be_listed_is_held_to_the_name():
    found, check = np.array([[0.9], [0.1]]), NameCheck(split_words(["Peru"]).stem, np.array([0.01]))
    apply_names(found, ["Rivers of Peru"], check, lambda places: ["A river of Chile"] * len(places), least=0.05)
    assert found.max() < 0.05


def test_similarity_in_blocks_is_the_plain_product():
    rng = np.random.default_rng(0)
    dense, exact = rng.normal(size=(600, 8)), rng.random((600, 90)) * (rng.random((600, 90)) > 0.97)
    pages, both = Points(dense, csr_array(exact)), np.hstack([dense, exact])
    assert pages[:40].similarity(pages) == pytest.approx(both[:40] @ both.T)


@pytest.mark.parametrize("seed", range(5))
def test_held_out_probabilities_are_those_of_a_regression_fitted_without_the_page(seed):
    rng = np.random.default_rng(seed)
    pages = Points(rng.normal(size=(60, 8)), csr_array(rng.random((60, 30)) > 0.8, dtype=np.float32)).normalised()
    labels = rng.permutation(np.arange(20, dtype=np.int8) % 4)[:, None]
    regression, found = fit_kernel_ridge(pages[:20], labels, pages[20:])
    for left_out in range(20):
        kept = np.flatnonzero((np.arange(20) != left_out) & (labels[:, 0] != Label.UNKNOWN))
        without, _ = fit_kernel_ridge(pages[kept], labels[kept], pages[20:])
        without.cuts[:] = regression.cuts
        assert without.probabilities(pages[np.array([left_out])])[0] == pytest.approx(found[left_out], abs=1e-3)


@pytest.mark.parametrize("members", [15, 200, 3000])
def test_the_cut_falls_between_a_class_and_the_rest_whatever_its_size(members):
    rng = np.random.default_rng(0)
    inside, outside = rng.normal(0.7, 0.08, members), rng.normal(0, 0.06, 10_000)
    assert outside.max() < find_cut(inside[:10], np.append(inside, outside)) < inside.min()


def test_labels_follow_the_tree():
    family = {
        "a": Examples(np.array([0])),
        "a/x": Examples(np.array([1]), np.array([4])),
        "a/y": Examples(np.array([2])),
    }
    _, labels = label_table(family | {"b": Examples(np.array([3]))})
    assert ["".join("?-+E"[label] for label in column) for column in labels.T] == ["E++-?", "?E---", "?-E-?", "---E?"]


def test_the_papers_groups():
    site = SiteInfo()
    text = "{{Infobox|a=1|birth date=2|c=3}}{{coord|1}}{{Fish sidebar}}"
    text += "'''Cod''' was a flying ship of 1920.\n== Early years ==\n"
    article = read_article(Page("Cod (ships)", text + "[[Category:Ferries and boats of Peru]]"), site)
    groups = Paper(site).local(article)
    assert groups["category type"] == {"ferri", "boat"}
    assert groups["definition type"] == groups["suffix"] == {"ship"}
    assert {"of 0000", "fly ship"} <= groups["definition sentence"] < groups["first sentence"]
    assert (groups["templates"], groups["sidebars"], groups["headings"]) == (
        {"coord"},
        {"fish sidebar"},
        {"earli year"},
    )
    others = [
        Page("List of ships of Peru", "* [[cod_(ships)]]"),
        Page("Lima", "It rains. Sailors like [[Cod (ships)]]."),
    ]
    linking = Paper(site).linking([read_article(page, site) for page in others], [article.title])[article.title]
    assert linking["list type"] == {"ship"} and "sailor" in linking["link sentences"]
    assert "rain" not in linking["link sentences"]


@pytest.mark.parametrize(("language", "labelled"), [("en", True), ("de", False)])
def test_evaluate_compares_both_methods(sample, language, labelled, tmp_path):
    write_dump(tmp_path / "dump.xml", sample.site, sample.pages)
    lines = ["title\tpart\tclasses"]
    for number, page in enumerate(page for page in sample.pages if page.namespace == 0):
        names = set(category_links(page.text, sample.site)) & {"Rivers", "Ferries", "Films"}
        lines.append(f"{page.title}\t{'train' if number % 7 < 4 else 'test'}\t{' '.join(names)}")
    (tmp_path / "labels.tsv").write_text("\n".join(lines))
    arguments = ["class", "evaluate", tmp_path / "dump.xml", "--examples", 8, "--seeds", 1, "--global-groups"]
    arguments += ["--labels", tmp_path / "labels.tsv"] * labelled
    output = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).stdout
    ours, paper = (float(re.search(rf"{name} .* (\S+)\n", output)[1]) for name in ("catscout", "final groups"))
    assert ours > paper > 0.1
    assert ("definition type" in output) == (language == "en")
    assert "link sentences" in output and "\n+ " in output
