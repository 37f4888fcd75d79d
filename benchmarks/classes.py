"""Measures the class commands on a trained model.

classes.py speed MODEL
classes.py missing MODEL [--hidden 0.3] [--examples 0]
classes.py split MODEL [--examples 4]
"""

import logging
import random
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from timing import CATSCOUT, quickest, run

from catscout.arrays.sparse import only, rows_of
from catscout.classes.categories import CategoryTree
from catscout.classes.definitions import ClassError
from catscout.classes.embedding.page_terms import FOLDER
from catscout.classes.embedding.store import PageEmbeddings
from catscout.evaluation.measures import Tally
from catscout.maintenance.missing import MissingRequest, find_missing
from catscout.maintenance.screening import Screen
from catscout.maintenance.split.sorting import Sorter
from catscout.model.store import Model
from catscout.rules.offering import Policy

CATEGORIES = 40
MOVED_UP = 0.4
MIN_SUBCATEGORY = 6


@click.group()
def main():
    logging.disable(logging.INFO)


@main.command()
@click.argument("folder", type=Path)
def speed(folder):
    """Ten examples from the 20th largest category. On a fresh model, the first commands also embed its pages."""
    corpus = Model.open(folder).corpus
    column = np.argsort(-np.bincount(corpus.members.indices), kind="stable")[19]
    category = corpus.categories.names[column]
    model = ("--model", folder)
    titles = corpus.titles.names.take(corpus.members_of(category))
    print(f"{len(corpus.ids):,} pages; {category} has {len(titles):,}")
    print("missing, first:", run(CATSCOUT, "missing", category, *model, every=0.02))
    with tempfile.TemporaryDirectory() as work:
        examples = Path(work, "benchmark.txt")
        examples.write_text("\n".join(random.Random(0).sample(titles, 10)), encoding="utf-8")
        print("class build:   ", run(CATSCOUT, "class", "build", examples, *model, every=0.02))
    print("class find:    ", quickest(2, CATSCOUT, "class", "find", "benchmark", *model))
    print("missing, again:", run(CATSCOUT, "missing", category, *model, every=0.02))
    run(CATSCOUT, "class", "remove", "benchmark", *model)


@main.command()
@click.argument("folder", type=Path)
@click.option("--hidden", default=0.3, help="The share of members taken out; 1 leaves only the name.")
@click.option("--examples", default=0, help="So many of those are given back as examples.")
@click.option("--min-members", default=20)
def missing(folder, hidden, examples, min_members):
    """Takes members out of random categories, and counts how many of the pages listed are those."""
    model = Model.open(folder)
    corpus = model.corpus
    members = corpus.members
    chance = np.random.default_rng(1)
    columns = chance.permutation(np.flatnonzero(np.bincount(members.indices) >= min_members))[:CATEGORIES]
    taken_out = np.isin(members.indices, columns) & (chance.random(members.nnz) < hidden)
    tallies = []
    with tempfile.TemporaryDirectory() as work:
        Path(work, FOLDER).mkdir()
        for file in (model.folder / FOLDER).glob("terms*"):  # not the embeddings, which have seen the categories
            shutil.copy(file, Path(work, FOLDER))
        model = replace(model, folder=Path(work), corpus=replace(corpus, members=only(members, ~taken_out)))
        for column in columns:
            titles = corpus.titles.names.take(
                chance.permutation(rows_of(members)[taken_out & (members.indices == column)])
            )
            given = titles[:examples]
            request = MissingRequest([corpus.categories.names[column]], examples=given)
            try:
                listed = {row.title for row in find_missing(model, Screen(model, Policy()), request)} - set(given)
            except ClassError:
                listed = set()
            tallies.append(Tally(len(listed.intersection(titles)), len(listed), len(titles) - len(given)))
    report(tallies)


@main.command()
@click.argument("folder", type=Path)
@click.option("--examples", default=0, help="Leave only so many pages in each subcategory.  [default: 60% of them]")
def split(folder, examples):
    """Moves pages up into their parent and sorts them again. Of three or more subcategories, one is dissolved."""
    model = Model.open(folder)
    embeddings = PageEmbeddings(model.corpus, model.folder)
    tree = CategoryTree(model.corpus)
    chance = np.random.default_rng(1)
    tallies = []
    for parent in chance.permutation(list(model.corpus.categories.names)).tolist():
        truth = {name: tree.members(tree.below(name, without=[parent])) for name in tree.subcategories([parent])}
        truth = {name: rows for name, rows in truth.items() if len(rows) >= MIN_SUBCATEGORY}
        if len(truth) < 2:
            continue
        pages = tree.members(tree.below(parent))
        kept = list(truth)[1:] if len(truth) > 2 else truth
        sizes = {name: examples or round(len(truth[name]) * (1 - MOVED_UP)) for name in kept}
        groups = {name: np.sort(chance.permutation(truth[name])[:size]) for name, size in sizes.items()}
        unsorted = np.setdiff1d(pages, np.concatenate(list(groups.values())))
        choices = Sorter(embeddings, parent, groups, unsorted, tree.below(parent)).choices()
        right = [choice.row in truth[choice.group] for choice in choices if choice.probability >= 0.5]
        sortable = np.isin(unsorted, np.concatenate([truth[name] for name in kept]))
        tallies.append(Tally(sum(right), len(right), sortable.sum()))
        if len(tallies) == CATEGORIES:
            break
    report(tallies)


def report(tallies):
    with_list = [tally for tally in tallies if tally.suggested]
    precision = np.mean([tally.precision for tally in with_list])
    recall = np.mean([tally.recall for tally in tallies if tally.true])
    print(f"{len(tallies)} categories, {len(with_list)} with a list: precision {precision:.2f}, recall {recall:.2f}")


if __name__ == "__main__":
    main()
