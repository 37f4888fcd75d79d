"""The best findings for the model in use. Each run audits a slice of the wiki, so that no run is long or large."""

import heapq
from hashlib import sha256
from pathlib import Path

import numpy as np
from msgspec import Struct

from catscout.maintenance.audit.findings import Finding
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.state.records import Entry
from catscout.support.jsonfile import read_json, write_json

FORMAT = 1
ARTICLES_PER_RUN = 20_000
MOST_FINDINGS = 2000


class CheckedPage(Struct):
    """A page as it was last read, with the findings that held for that revision."""

    entry: Entry
    findings: list[Finding]


class Backlog(Struct):
    """It can all be worked out again, so a file that is damaged, or is for another model, is simply replaced."""

    format: int
    stamp: str
    audited: int = 0  # the number of the model's articles that have had their turn
    findings: list[Finding] = []  # most probable first
    checked: dict[str, CheckedPage] = {}  # by title


def _path(bot: Bot) -> Path:
    return bot.settings.state / "audit.json"


def load_backlog(bot: Bot, adviser: Adviser) -> Backlog:
    stamp = sha256(f"{bot.state.wiki} {adviser.stamp}".encode()).hexdigest()
    backlog = read_json(_path(bot), Backlog)
    return backlog if backlog and (backlog.format, backlog.stamp) == (FORMAT, stamp) else Backlog(FORMAT, stamp)


def save_backlog(bot: Bot, backlog: Backlog) -> None:
    if not bot.settings.dry_run:
        write_json(_path(bot), backlog)


def is_complete(backlog: Backlog, adviser: Adviser) -> bool:
    return backlog.audited >= len(adviser.model.corpus.ids)


def audit_next_slice(backlog: Backlog, adviser: Adviser) -> None:
    end = min(backlog.audited + ARTICLES_PER_RUN, len(adviser.model.corpus.ids))
    new = adviser.auditor.findings(np.arange(backlog.audited, end))
    backlog.findings = heapq.nlargest(MOST_FINDINGS, [*backlog.findings, *new], key=lambda finding: finding.probability)
    backlog.audited = end
