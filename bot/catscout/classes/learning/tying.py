"""Measures how far belonging to a class speaks for the category that it is tied to.

Ten Dell laptops make a class of all laptops, and ten pages about security may make one of all software. So a page must
bear out the category's name as the examples do, or else the wiki must show that resemblance is enough.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from catscout.arrays.sparse import Bools, Floats, Ints
from catscout.classes.categories import CategoryTree
from catscout.classes.embedding.store import PageEmbeddings
from catscout.classes.learning.fitted import FittedClasses
from catscout.classes.learning.kernel_ridge import MEMBER
from catscout.classes.learning.labels import sample_rows
from catscout.classes.learning.naming import TELLING, NameCheck, descriptions
from catscout.corpus.corpus import Corpus

_MAX_PAGES = 3_000  # of each kind that are looked at
_GROWN = 5  # members beside the examples, from which a category shows how editors use it


@dataclass(frozen=True, slots=True)
class TieCheck:
    by_name: NameCheck  # not trusted at all if the examples do not show the name
    by_resemblance: NameCheck  # trusted as far as editors have filed the class's other pages like its examples
    is_learnt: bool  # the model had as many members to learn the category from as the class has examples

    def factors(self, texts: Sequence[str]) -> Floats:
        """The probability that each of these members of the class belongs in the category."""
        return np.maximum(self.by_name.factors(texts), self.by_resemblance.factors(texts))

    def discounted(self, factor: float) -> TieCheck:
        by_name = replace(self.by_name, trust=self.by_name.trust * factor)
        by_resemblance = replace(self.by_resemblance, trust=self.by_resemblance.trust * factor)
        return replace(self, by_name=by_name, by_resemblance=by_resemblance)


def fit_tie(embeddings: PageEmbeddings, fitted: FittedClasses, column: int, examples: Ints, category: str) -> TieCheck:
    """Pages are judged by their text alone here, so their categories are a fair test of the class."""
    corpus = embeddings.corpus
    rows = embeddings.background_rows
    probabilities = fitted.bare.probabilities(embeddings.background.without_categories())[:, column]
    accepted = np.setdiff1d(rows[probabilities >= MEMBER], examples)
    share_of_wiki = len(accepted) / len(rows)
    share_of_examples = len(examples) / (len(examples) + len(accepted))
    tree = CategoryTree(corpus)
    members = np.setdiff1d(tree.members(tree.below(category)), examples)
    is_learnt = len(tree.members([category])) >= len(examples)

    examples = np.sort(sample_rows(examples, _MAX_PAGES))
    accepted = np.sort(sample_rows(accepted, _MAX_PAGES))
    example_texts = descriptions(corpus, examples, [category])
    accepted_texts = descriptions(corpus, accepted, [category])
    by_name = NameCheck.fit(category, example_texts, accepted_texts, share_of_examples)
    if by_name.trust < TELLING:
        by_name = replace(by_name, trust=0.0)
    unnamed = accepted[by_name.factors(accepted_texts) < TELLING]
    agreement = _agreement(corpus, tree, unnamed, examples, category)
    by_resemblance = NameCheck.of_differences(category, example_texts, accepted_texts, trust=agreement)
    check = TieCheck(by_name, by_resemblance, is_learnt)

    if len(members) >= _GROWN:
        claimed = probabilities[np.searchsorted(rows, accepted)] * check.factors(accepted_texts)
        return check.discounted(min(_borne_out(corpus, accepted, claimed, members), 1))
    # Nothing can be counted, but a class that accepts any page almost as readily as an example says little.
    by_chance = share_of_wiki / fitted.summaries[column].without_categories.recall
    return check.discounted(max(1 - by_chance, 0))


def _borne_out(corpus: Corpus, pages: Ints, claimed: Floats, members: Ints) -> float:
    """Of the pages that would be tied, how many are in the category, over how many the probabilities claim to be."""
    counted = (claimed >= MEMBER) & np.array(list(map(bool, corpus.categories_of(pages))), bool)
    return float((np.isin(pages[counted], members).sum() + 1) / (claimed[counted].sum() + 1))


def _agreement(corpus: Corpus, tree: CategoryTree, pages: Ints, examples: Ints, category: str) -> float:
    """The share of these pages that are in the category or share one with an example, beyond chance (Cohen's kappa).

    A page in a sibling of the category speaks against it, and one without categories says nothing either way.
    """
    alike = tree.below(category).union(*corpus.categories_of(examples))
    facts = corpus.categories.facts([category]).get(category)
    siblings = set(tree.subcategories(facts.parents if facts else ())) - alike

    def filed_alike(rows: Ints) -> Bools:
        filed = filter(None, corpus.categories_of(rows))
        return np.array([not alike.isdisjoint(names) and siblings.isdisjoint(names) for names in filed], bool)

    observed = filed_alike(pages)
    share = observed.sum() / (len(observed) + 1)
    anywhere = filed_alike(np.sort(sample_rows(np.arange(len(corpus.ids)), _MAX_PAGES)))
    by_chance = anywhere.sum() / (len(anywhere) + 1)
    return max(float((share - by_chance) / (1 - by_chance)), 0.0)
