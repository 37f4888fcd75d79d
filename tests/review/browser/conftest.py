"""A tab in headless Chromium, for the review script on the real wiki."""

import pytest

from browsing import Reviewer


@pytest.fixture(scope="module")
def context(browser):
    """Shared, so that MediaWiki's own scripts are fetched once."""
    with browser.new_context() as context:
        yield context


@pytest.fixture
def reviewer(context, stage):
    with context.new_page() as page:
        reviewer = Reviewer(stage, page)
        yield reviewer
    assert not reviewer.errors
