"""Learns a wiki's own categories and suggests them for its pages."""
