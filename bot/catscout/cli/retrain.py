from pathlib import Path

import click

from catscout.cli import options


@click.command()
@options.config
@click.option("--back", is_flag=True, help="Go back to the previous model.")
def retrain(config: Path, back: bool) -> None:
    """Train again, on the newest dump.

    The new model is switched in unless it is clearly worse.
    """
    from catscout.operation.retrain import go_back, retrain
    from catscout.settings import load_settings

    click.echo((go_back if back else retrain)(load_settings(config)))
