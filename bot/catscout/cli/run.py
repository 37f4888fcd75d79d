from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.operation.runner import run_bot


@click.command(context_settings=options.PASS_ON)
@options.config
@click.option("--dry-run", is_flag=True, help="Show the diffs and save nothing, whatever the settings say.")
@click.option("--follow", is_flag=True, help="Keep watching.")
@options.pywikibot
def run(config: Path, dry_run: bool, follow: bool, arguments: tuple[str, ...]) -> None:
    """Suggest categories on the wiki for its new pages.

    Goes on from the last run. Takes pywikibot's options, such as -lang:de, -family:wikipedia and -simulate. Page
    generators, such as -uncat, add their pages to the feed.
    """
    run_bot(config, dry_run, follow, arguments)
