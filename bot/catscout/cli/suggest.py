from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.operation import suggest as suggesting


@click.command(context_settings=options.PASS_ON)
@click.argument("names", metavar="[TITLE | FILE | -GENERATOR]...", nargs=-1, type=click.UNPROCESSED)
@click.option("--dump", type=Path, metavar="FILE", help="Every article of this dump, offline.")
@options.model
@click.option("--config", type=Path, metavar="FILE", help="Settings to take the wiki, model and rules from.")
@click.option("--api", metavar="URL", help="The api.php of the wiki that titles and generators refer to.")
@click.option("--format", "form", type=click.Choice(["table", "jsonl", "quickcategories"]), default="table")
@click.option("--top", type=click.IntRange(1), help="List the N most probable categories, suggested or not.")
@click.option("--precision", type=options.PRECISION, help="Share of suggestions that should be right.  [default: 0.8]")
@click.option("--threshold", type=click.Choice(["precision", "rcut", "scut"]), help="[default: precision]")
def suggest(
    names: tuple[str, ...],
    dump: Path | None,
    model: Path | None,
    config: Path | None,
    api: str | None,
    form: str,
    top: int | None,
    **overrides: object,
) -> None:
    """Show categories for pages, without editing anything.

    Pages are titles, wikitext files, a dump, or pywikibot generators such as -cat:Fish, -uncat, -file:titles.txt and
    -search:cod.
    """

    options.refuse_misspelt(names)
    folder, settings = options.model_and_settings(model, config)
    chosen = (settings.scouting if settings else {}) | {name: value for name, value in overrides.items() if value}
    request = suggesting.Request(names, dump, folder, options.config_for(model, config), api, form, top, chosen)
    for line in suggesting.suggest(request):
        click.echo(line)
