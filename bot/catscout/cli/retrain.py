from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.settings import load_settings
lazy from catscout.training.retrain import go_back, retrain_model


@click.command()
@options.config
@click.option("--back", is_flag=True, help="Go back to the previous model.")
def retrain(config: Path, back: bool) -> None:
    """Train again, on the newest dump.

    The new model is switched in unless it is clearly worse.
    """

    click.echo((go_back if back else retrain_model)(load_settings(config)))
