"""Arguments in, results out. Commands import what they need when they run, so that --help is quick."""

import atexit
import gc
import logging
import sys
from io import TextIOWrapper
from typing import Any

import click

from catscout.cli.audit import audit
from catscout.cli.check import check
from catscout.cli.classes import classes, missing, split
from catscout.cli.demo import demo
from catscout.cli.evaluate import evaluate
from catscout.cli.init import init
from catscout.cli.retrain import retrain
from catscout.cli.run import run
from catscout.cli.script import script
from catscout.cli.serve import serve
from catscout.cli.status import status
from catscout.cli.suggest import explain, suggest
from catscout.cli.train import train
from catscout.errors import CatscoutError
from catscout.support.signals import stoppable


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A lone -h asks for help even where pywikibot's options are taken."""
        return super().resolve_command(ctx, ["--help" if argument == "-h" else argument for argument in args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of our output has gone
        except (CatscoutError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        init,
        demo,
        run,
        check,
        status,
        script,
        serve,
        retrain,
        train,
        suggest,
        explain,
        evaluate,
        classes,
        audit,
        missing,
        split,
    ],
)
@click.version_option(package_name="catscout")
@click.pass_context
def main(context: click.Context) -> None:
    """Learn a wiki's own categories and suggest them to its editors."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # titles come in every script, whatever the locale
    logging.basicConfig(format="%(message)s")
    logging.getLogger("catscout").setLevel(logging.INFO)
    context.with_resource(stoppable())  # so that SIGTERM ends worker processes too
    atexit.register(gc.freeze)  # collecting every module at exit would take a sixth of a short command's time
