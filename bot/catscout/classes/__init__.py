"""Classifiers built from a few example pages, with no counter-examples needed. Nothing here uses the network."""
