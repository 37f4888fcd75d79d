"""Measures our classifiers beside the method of the ClassifyWiki paper."""
