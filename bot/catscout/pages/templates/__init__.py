"""Follows a page's templates far enough to know its categories, without a wiki.

The preprocessor turns wikitext into a tree. `library` says which templates can file a page at all. `values` works out
the text of names and conditions, and `expander` walks the branches that are taken and notes what they do.
"""
