import pytest
from click.testing import CliRunner

from catscout.cli import main
from catscout.review.publish.section import read_section


def demo(*arguments):
    return CliRunner().invoke(main, ["demo", *arguments], catch_exceptions=False).stdout


def test_the_demo_shows_each_new_page_with_right_suggestions_and_no_markup(sample):
    said = demo()
    assert "made up" in said
    blocks = {block.partition(":")[0]: block for block in said.split("\n\n")}
    lines = {page.title: blocks[page.title].split("\n")[1:] for page in sample.new_pages}
    suggested = {(title, line.split("  ")[2]) for title in lines for line in lines[title] if "%  " in line}
    assert len(suggested) >= 10
    assert all(category in sample.truth[title] for title, category in suggested)
    assert not any(markup in said for markup in ("[[", "{{", "<div", "'''"))


@pytest.mark.parametrize("language", ["de"])
def test_the_demo_shows_the_report_as_it_is_saved(sample, language):
    said = demo("--language", language, "--wikitext")
    assert len(read_section(said).rows) >= 10
    assert f"[[:{sample.new_pages[0].title}]]" in said
