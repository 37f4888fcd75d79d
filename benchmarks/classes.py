"""Measures the class commands on a trained model.

classes.py speed MODEL
classes.py missing MODEL DUMP
"""

import logging
import random
import tempfile
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from timing import CATSCOUT, quickest, run

from catscout.arrays import storage
from catscout.arrays.sparse import only, rows_of
from catscout.classes.embedding.page_terms import keep_page_terms
from catscout.corpus.build.joining import gather
from catscout.corpus.build.reading import read_parts
from catscout.maintenance.missing import find_missing
from catscout.model.store import Model
from catscout.pages.dump import Dump
from catscout.rules.offering import Policy

CATEGORIES = 40
MIN_MEMBERS = 20
HIDDEN = 0.3


@click.group()
def main():
    pass


@main.command()
@click.argument("folder", type=Path)
def speed(folder):
    """Ten examples from the 20th largest category. The class is removed again."""
    corpus = Model.open(folder).corpus
    column = np.argsort(-np.bincount(corpus.members.indices), kind="stable")[19]
    category, model = corpus.categories.names[column], ("--model", folder)
    titles = corpus.titles.names.take(corpus.members_of(category))
    print(f"{len(corpus.ids):,} pages; {category} has {len(titles):,}")
    with tempfile.TemporaryDirectory() as work:
        examples = Path(work, "benchmark.txt")
        examples.write_text("\n".join(random.Random(0).sample(titles, 10)), encoding="utf-8")
        print("class build:", run(CATSCOUT, "class", "build", examples, *model, every=0.02))
    print("class find: ", quickest(2, CATSCOUT, "class", "find", "benchmark", *model))
    print("missing:    ", quickest(2, CATSCOUT, "missing", category, *model))
    run(CATSCOUT, "class", "remove", "benchmark", *model)


@main.command()
@click.argument("folder", type=Path)
@click.argument("dump", type=Path)
def missing(folder, dump):
    """Takes some members out of random categories, and counts how many of the pages listed are those."""
    logging.disable(logging.INFO)
    model, dump, rng = Model.open(folder), Dump(dump), np.random.default_rng(1)
    with tempfile.TemporaryDirectory() as name:
        work, corpus = Path(name), model.corpus
        shards = gather([dump], read_parts([dump], (0,), work), (0,), work / "whole", work)
        members = corpus.members
        columns = rng.permutation(np.flatnonzero(np.bincount(members.indices) >= MIN_MEMBERS))[:CATEGORIES]
        hidden = np.isin(members.indices, columns) & (rng.random(members.nnz) < HIDDEN)
        model = replace(model, folder=work, corpus=replace(corpus, members=only(members, ~hidden)))
        storage.save(work / "shown", model.corpus)
        keep_page_terms(work / "shown", shards, work)
        counts = []
        for column in columns:
            taken = set(corpus.titles.names.take(rows_of(members)[hidden & (members.indices == column)]))
            found = {member.title for member in find_missing(model, corpus.categories.names[column], 0.5, Policy())}
            counts.append((len(found & taken), len(found), len(taken)))
    right, listed, taken = np.array(counts).T
    precision, recall = np.mean(right[listed > 0] / listed[listed > 0]), np.mean(right[taken > 0] / taken[taken > 0])
    print(
        f"{len(columns)} categories, {(listed > 0).sum()} with a list: precision {precision:.2f}, recall {recall:.2f}"
    )


if __name__ == "__main__":
    main()
