"""Sorts the pages of an overfull category into narrower groups."""
