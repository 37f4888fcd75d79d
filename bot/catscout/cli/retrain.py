from pathlib import Path

import click

from catscout.cli import options
lazy from catscout.settings import load_settings
lazy from catscout.training.retrain import go_back, retrain_model
lazy from catscout.wiki.pywikibot_setup import look_for_user_config


@click.command()
@options.config
@click.option("--again", is_flag=True, help="Train even if the newest dump has been used.")
@click.option("--back", is_flag=True, help="Go back to the previous model.")
def retrain(config: Path, again: bool, back: bool) -> None:
    """Train again, if there is a new dump.

    The new model is switched in unless it is clearly worse.
    """
    if again and back:
        raise click.UsageError("--again and --back do not go together")
    settings = load_settings(config)
    look_for_user_config(config.absolute().parent)
    click.echo(go_back(settings) if back else retrain_model(settings, again))
