"""Failures that the operator can mend. The command line prints them as one line."""


class CatscoutError(Exception):
    """The message names the cause and, where there is one, the remedy."""


class DumpError(CatscoutError):
    """A file is not a whole MediaWiki dump."""


class ModelError(CatscoutError):
    """A model cannot be trained or opened."""


class SettingsError(CatscoutError):
    """The settings cannot be used as they are."""
