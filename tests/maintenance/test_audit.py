"""`catscout audit` on a made-up wiki, with mistakes planted in it."""

import csv
import json
import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.sparse import csr_array
from sklearn.kernel_ridge import KernelRidge

from catscout import train
from catscout.arrays.sparse import matrix, unit_rows
from catscout.cli import main
from catscout.maintenance.audit import first_pass, ridge, run
from catscout.maintenance.audit.centroids import Centroids
from catscout.maintenance.audit.conventions import is_named_for
from catscout.maintenance.audit.evidence import Evidence
from catscout.maintenance.audit.findings import AuditReason, Kind
from catscout.maintenance.audit.neighbours import PageIndex
from catscout.maintenance.audit.reasons import reasons_to_add
from catscout.maintenance.audit.structure import Structure, parent_links
from catscout.maintenance.audit.support import UsualSupport
from catscout.maintenance.audit.topics import Topics
from catscout.maintenance.audit.votes import NONE, Pairs
from catscout.model.store import Model
from catscout.pages.dump import write_dump
from catscout.pages.page import CATEGORY, TEMPLATE, Page
from catscout.pages.site import SiteInfo
from catscout.rules.offering import Policy

SUBJECTS = {
    "Rivers": "river that flows through a valley, with a ford, a weir and a mouth",
    "Lakes": "lake with a shore, deep still water, reeds and an outflow",
    "Canals": "canal with locks, a towpath, barges and an aqueduct",
    "Operas": "opera in three acts, with a libretto, arias and an overture",
    "Beetles": "beetle with hard wing cases, antennae and larvae in bark",
    "Cheeses": "cheese of ripened milk, with a rind, rennet and a sharp taste",
}
CATEGORY_PAGES = {
    "Waters": "",
    "Rivers": "[[Category:Waters]]",
    "Lakes": "[[Category:Waters]] [[Category:Sights]]",
    "Canals": "{{Non-diffusing subcategory}} [[Category:Waters]]",
    "Sights": "",
}
PLANTED = {
    "Stray": ("Beetles", ["Beetles", "Operas"]),
    "Lost": ("Cheeses", ["Beetles"]),
    "Vague": ("Rivers", ["Waters"]),
    "Doubled": ("Lakes", ["Lakes", "Waters"]),
    "Thrice": ("Lakes", ["Lakes", "Rivers", "Waters"]),
    "Bare": ("Cheeses", ["Cheeses"]),
    "Cut": ("Canals", ["Canals", "Waters"]),
    "Lake": ("Lakes", ["Lakes", "Waters"]),  # the category's main article
    "=Formula": ("Operas", ["Operas", "Cheeses"]),
}


def article(chance, title, subject, categories, more=""):
    filler = " ".join(f"w{chance.randrange(300)}x" for _ in range(8))
    links = "".join(f"[[Category:{name}]]" for name in categories)
    return Page(title, f"'''{title}''' is a {SUBJECTS[subject]}. Also {filler}. {more}{links}")


def trained(folder, pages):
    write_dump(folder / "wiki.xml", SiteInfo(), [replace(page, id=number) for number, page in enumerate(pages, 1)])
    train([folder / "wiki.xml"], folder / "model", jobs=1)


@pytest.fixture(scope="module")
def folder(once):
    chance = random.Random(0)
    pages = [article(chance, title, *filing) for title, filing in PLANTED.items()]
    for number, subject in enumerate(list(SUBJECTS) * 30):
        categories = [subject, "Foods"] if subject == "Cheeses" else [subject]
        pages.append(article(chance, f"Item {number}", subject, categories))
    pages += [
        article(chance, "Tagged", "Beetles", ["Beetles"], "{{Opera box}}"),
        Page("Template:Opera box", "<includeonly>[[Category:Operas]]</includeonly>", TEMPLATE),
        *(Page(f"Category:{name}", f"About these. {text}", CATEGORY) for name, text in CATEGORY_PAGES.items()),
    ]
    return once("model-to-audit", lambda folder: trained(folder, pages)) / "model"


def audit(folder, *arguments, status=0):
    result = CliRunner().invoke(main, ["audit", "--model", str(folder), *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout if status == 0 else result.output


def findings(folder, *arguments):
    return list(map(json.loads, audit(folder, "--format", "jsonl", *arguments).splitlines()))


def changes(lines):
    return [(line["kind"], line["title"], line.get("remove"), line.get("add")) for line in lines]


@pytest.fixture(scope="module")
def everything(folder):
    return findings(folder, "--least", "0")


def test_each_kind_is_found_once_with_reasons_and_most_probable_first(folder):
    lines = findings(folder)
    for expected in [
        ("misfiled", "Stray", "Operas", None),
        ("misfiled", "Lost", "Beetles", None),
        ("too-general", "Vague", "Waters", "Rivers"),
        ("redundant", "Doubled", "Waters", None),
        ("redundant", "Thrice", "Waters", None),
        ("missing", "Bare", None, "Foods"),
    ]:
        assert changes(lines).count(expected) == 1
    assert {line["title"] for line in lines} <= PLANTED.keys()
    assert all(line["reasons"] for line in lines)
    assert lines == sorted(lines, key=lambda line: -line["probability"])


def test_conventions_and_what_templates_add_are_respected(everything):
    removals = {(title, remove) for _, title, remove, _ in changes(everything)}
    assert ("Doubled", "Waters") in removals
    assert not removals & {("Cut", "Waters"), ("Lake", "Waters"), ("Lake", "Lakes"), ("Tagged", "Operas")}


def test_the_removal_of_a_last_category_is_announced_and_kept_out_of_batches(folder):
    assert {line["title"] for line in findings(folder) if "warning" in line} == {"Lost"}
    batch = audit(folder, "--format", "quickcategories").splitlines()
    assert {"Stray|-Category:Operas", "Vague|-Category:Waters|+Category:Rivers"} <= set(batch)
    assert not any(line.startswith("Lost|-") for line in batch)


def test_titles_stay_text_in_a_spreadsheet_and_on_a_wiki_page(folder):
    rows = csv.DictReader(audit(folder, "--format", "csv").splitlines())
    assert "'=Formula" in {row["title"] for row in rows}
    assert "[[Category:" not in audit(folder, "--format", "wikitext")


def test_a_category_gets_the_same_findings_as_in_the_whole_wiki(folder, everything):
    in_waters = {title for title, (_, categories) in PLANTED.items() if "Waters" in categories}
    expected = [line for line in everything if line["title"] in in_waters]
    assert findings(folder, "category:waters", "--least", "0") == expected
    assert "Stray" not in {line["title"] for line in findings(folder, "Waters", "--depth", "2", "--least", "0")}
    assert findings(folder, "--kind", "redundant", "--top", "1") == [
        next(line for line in everything if line["kind"] == "redundant")
    ]


def test_a_mistyped_category_gets_the_nearest_and_an_empty_one_no_findings(folder):
    assert "'Operas'" in audit(folder, "Opperas", status=1)
    assert findings(folder, "Sights") == []


def test_parts_and_workers_change_nothing(folder, monkeypatch):
    def audited(jobs):
        return set(run.audit(Model.open(folder), Policy(never=("Rivers",)), least=0.05, jobs=jobs))

    whole = audited(1)
    assert whole and not any(finding.add == "Rivers" for finding in whole)
    monkeypatch.setattr(run, "_PAGES_IN_A_PART", 70)
    assert audited(2) == whole


def test_a_wiki_too_large_for_the_regression_is_audited_without(folder, monkeypatch):
    monkeypatch.setattr(ridge, "MAX_PAGES", 10)
    assert ("misfiled", "Stray", "Operas", None) in changes(findings(folder))


def test_a_first_pass_clears_most_pages_and_keeps_every_kind_of_finding(folder, monkeypatch):
    monkeypatch.setattr(ridge, "MAX_PAGES", 10)
    without = findings(folder, "--least", "0.5")
    assert {line["kind"] for line in without} == set(Kind)
    looked_at = []
    propose = run.propose

    def counting(corpus, evidence, *rest):
        looked_at.extend(evidence.rows)
        return propose(corpus, evidence, *rest)

    monkeypatch.setattr(run, "propose", counting)
    monkeypatch.setattr(first_pass, "MAX_PAGES_WITHOUT", 10)
    assert findings(folder, "--least", "0.5") == without
    assert len(looked_at) < 2 * len(PLANTED)
    assert findings(folder, "Sights") == findings(folder, "Foods") == []


@pytest.mark.parametrize("step", [1, 2])
def test_the_evidence_on_a_page_and_a_category_is_the_same_whether_it_is_a_member_or_not(folder, step):
    model = Model.open(folder)
    corpus, index = model.corpus, PageIndex(model)
    rows = np.arange(len(corpus.ids))
    vectors = index.vectors(rows)
    batch, sample = (index.neighbourhood(rows[::every], vectors[::every]) for every in (1, step))
    topics = Topics.of(vectors, corpus.vocabulary.keys)

    def features(members, pairs):
        structure = Structure.of(members, parent_links(corpus.categories))
        return Evidence(structure, UsualSupport.of(members, step, [sample], topics), batch).features(pairs)

    for title, category in [("Stray", "Operas"), ("Doubled", "Waters"), ("Item 5", "Cheeses"), ("Item 6", "Rivers")]:
        pairs = Pairs(corpus.titles.find([title]), corpus.categories.columns([category]), np.array([NONE]))
        taken_out = corpus.members - matrix(pairs.page, pairs.category, 1, corpus.members.shape)
        inside, outside = features(corpus.members, pairs), features(taken_out, pairs)
        # What is usual rests on the votes that other pages get, and this page has a say in those.
        own = [name for name in inside if not name.startswith(("usual/", "rival/")) and not name.endswith("/votes")]
        for name in own:
            assert inside[name] == pytest.approx(outside[name], abs=0.01), name


def test_no_page_votes_for_itself(folder):
    model = Model.open(folder)
    index = PageIndex(model)
    rows = np.arange(len(model.corpus.ids))
    for search in (index.nearest, index.neighbourhood):
        for voters in search(rows, index.vectors(rows)).voters.values():
            assert not voters.diagonal().any()


@pytest.mark.parametrize("seed", range(5))
def test_the_regression_and_the_centroids_leave_each_page_out(seed):
    chance = np.random.default_rng(seed)
    vectors = unit_rows(csr_array(chance.random((12, 20)) * (chance.random((12, 20)) < 0.5)))
    is_member = (np.arange(12) % 2).astype(np.float32)
    rows = np.arange(12)
    predicted = ridge.ridge_voters(vectors) @ is_member
    centroids = Centroids.of(csr_array(is_member[:, None]), vectors)
    cosines = centroids.features(vectors, rows, 0 * rows, is_member, is_member.sum() - is_member)["cosine"]
    dense = vectors.toarray()
    for row in rows:
        others = rows != row
        fitted = KernelRidge(alpha=ridge.PENALTY).fit(dense[others], is_member[others])
        assert predicted[row] == pytest.approx(fitted.predict(dense[[row]])[0], abs=1e-4)
        centroid = is_member[others] @ dense[others]
        assert cosines[row] == pytest.approx(dense[row] @ centroid / np.linalg.norm(centroid), abs=1e-4)


def test_the_same_evidence_counts_for_more_in_an_untidy_wiki(folder, sample_model):
    tidy, untidy = (run.Auditor.of(Model.open(one), Policy()).calibration for one in (sample_model("en"), folder))
    log_odds = np.linspace(-3, 6, 10)
    in_tidy, in_untidy = (one.probability(Kind.MISFILED, log_odds) for one in (tidy, untidy))
    assert (np.diff(in_tidy) > 0).all()
    assert (in_tidy < in_untidy).all()


def test_a_date_under_the_wrong_month_is_found_though_it_resembles_the_pages_there(tmp_path):
    months = ["January", "February", "March", "April", "June", "October"]
    pages = [Page(f"Category:{month}", "[[Category:Months]]", CATEGORY) for month in months]
    for day, month in product(range(1, 29), months):
        filed = "January" if (day, month) == (16, "February") else month
        pages.append(Page(f"{day} {month}", f"'''{day} {month}''' is a day of the year. [[Category:{filed}]]"))
    trained(tmp_path, pages)
    lines = findings(tmp_path / "model", "--kind", "misfiled", "--least", "0.1")
    assert changes(lines) == [("misfiled", "16 February", "January", None)]


def test_a_link_to_a_member_is_the_reason_where_no_similar_page_is_one(tmp_path):
    chance = random.Random(0)
    pages = [article(chance, f"Item {n}", subject, [subject]) for n, subject in enumerate(["Lakes", "Operas"] * 40)]
    trained(tmp_path, [article(chance, "Tarn", "Lakes", ["Lakes"], "[[Item 1]] [[Item 2]]"), *pages])
    model = Model.open(tmp_path / "model")
    corpus = model.corpus
    auditor, index = run.Auditor.of(model, Policy()), PageIndex(model)
    rows = corpus.titles.find(["Tarn"])
    evidence = Evidence(auditor.structure, auditor.usual, index.neighbourhood(rows, index.vectors(rows)))
    evidence.similar = evidence.similar.multiply(corpus.members[:, corpus.categories.columns(["Lakes"])].T).tocsr()
    pairs = Pairs(np.array([0]), corpus.categories.columns(["Operas"]), np.array([NONE]))
    assert reasons_to_add(corpus, evidence, pairs) == [(AuditReason("linked", ("Item 1",)),)]


def test_a_wiki_of_three_pages_has_no_findings(tmp_path):
    chance = random.Random(0)
    trained(tmp_path, [article(chance, f"Item {n}", "Lakes", ["Lakes"]) for n in range(3)])
    assert findings(tmp_path / "model") == []


@pytest.mark.parametrize(
    ("category", "title", "expected"),
    [("Galaxies", "Galaxy", True), ("Mercury", "Mercury (planet)", True), ("Cars", "Cart racing", False)],
)
def test_a_category_is_named_for_its_main_article(category, title, expected):
    assert is_named_for(category, title) == expected
