"""Finds mistakes in the categories that a wiki already has, from its model alone."""
