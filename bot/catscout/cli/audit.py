from itertools import islice
from pathlib import Path

import click

from catscout.cli import options
from catscout.maintenance.audit.findings import DEFAULT_LEAST, Kind
from catscout.support import listing
lazy from catscout.maintenance.audit import run
lazy from catscout.maintenance.audit.listing import finding_lines
lazy from catscout.model.store import Model
lazy from catscout.rules.offering import Policy


@click.command()
@click.argument("category", required=False)
@click.option("--depth", type=click.IntRange(0), default=0, help="Take in subcategories, so many levels down.")
@click.option(
    "--kind", "kinds", type=click.Choice(list(map(str, Kind))), multiple=True, help="Keep to this; may be repeated."
)
@click.option(
    "--least", type=click.FloatRange(0, 1), default=DEFAULT_LEAST, show_default=True, help="Lowest probability."
)
@click.option("--top", type=click.IntRange(1), metavar="N", help="List only the N most probable findings.")
@click.option("--format", "form", type=click.Choice(listing.FORMATS), default="table")
@options.model
@click.option("--config", type=Path, metavar="FILE", help="Settings to take the model and the rules from.")
@options.jobs
def audit(
    category: str | None,
    depth: int,
    kinds: tuple[str, ...],
    least: float,
    top: int | None,
    form: str,
    model: Path | None,
    config: Path | None,
    jobs: int | None,
) -> None:
    """List the mistakes in a wiki's categories, most probable first.

    It works offline, on the articles that the model was trained from, or on those in CATEGORY.
    """
    if depth and category is None:
        raise click.UsageError("--depth needs a CATEGORY.")
    folder, settings = options.model_and_settings(model, config)
    policy = settings.policy if settings else Policy()
    findings = run.audit(Model.open(folder), policy, category, least, depth, jobs or -1)
    wanted = (finding for finding in findings if not kinds or finding.kind in kinds)
    listing.write(finding_lines(form, islice(wanted, top)))
