"""Learns a wiki's own categories and suggests them for its pages."""

# Loaded on first use, so that the command line starts quickly.
lazy from catscout.pages.page import Page
lazy from catscout.suggestions.scout import Scout
lazy from catscout.training.train import train

__all__ = ["Page", "Scout", "train"]
