"""Adjusts the prior to one wiki, by what became of that wiki's newest pages."""

import numpy as np
lazy from scipy.optimize import minimize

from catscout.arrays.sparse import Floats
from catscout.corpus.words import Keys

_PENALTY = 3.0  # draws the coefficients towards zero, where the prior stands as it is
_HOPELESS = -3.0  # log odds below which nothing is adjusted any further
_EVEN = -1.0  # the log odds that a change of slope leaves alone
COEFFICIENTS = 3


def adjusted(prior: Floats, first_stage: Floats, coefficients: Floats) -> Floats:
    """All but the coefficients are log odds."""
    return np.asarray(prior + _terms(prior, first_stage) @ coefficients)


def fit_adjustment(prior: Floats, first_stage: Floats, right: Floats, category: Keys, weights: Floats) -> Floats:
    """Ridge logistic regression with the prior's log odds as an offset.

    A series of like pages goes right or wrong together, so a category that comes n times weighs sqrt(n) in all.
    """
    terms = _terms(prior, first_stage)
    _, place, counts = np.unique(category, return_inverse=True, return_counts=True)
    weights = weights / np.sqrt(counts[place])

    def loss(coefficients: Floats) -> float:
        log_odds = prior + terms @ coefficients
        log_loss = np.logaddexp(0, log_odds) - right * log_odds
        return float(weights @ log_loss + _PENALTY * coefficients @ coefficients / 2)

    # Neither slope may turn the order of candidates round.
    bounds = [(None, None), (-0.25, None), (-0.5, None)]
    return np.asarray(minimize(loss, np.zeros(COEFFICIENTS), bounds=bounds).x)


def _terms(prior: Floats, first_stage: Floats) -> Floats:
    """An intercept, the first stage's confidence, and the prior's own slope."""
    return np.column_stack([np.ones(len(prior)), np.maximum(first_stage, 0), np.maximum(prior, _HOPELESS) - _EVEN])
