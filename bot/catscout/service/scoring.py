"""The model in use, and the answers that it gives."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from catscout.classes.definitions import Definitions, read_definitions
from catscout.errors import CatscoutError, SettingsError
from catscout.model.store import Model
from catscout.model.versions import current_version
from catscout.pages.page import Page
from catscout.service.messages import CANDIDATES, Question
from catscout.settings import Settings
from catscout.suggestions.advice import Advice
from catscout.suggestions.listing import json_lines
from catscout.suggestions.scout import Scout
lazy from catscout.review.queue.rows import titles_in_reasons, true_reasons
lazy from catscout.service.wiki import ServedWiki

log = logging.getLogger(__name__)


class Scorer:
    def __init__(self, settings: Settings, wiki: ServedWiki | None, is_exposed: bool) -> None:
        self._settings = settings
        self._wiki = wiki
        self._is_exposed = is_exposed
        self._complaint = ""
        self._stamp = self._read_stamp()
        self.scout = self._open()

    def score(self, questions: Sequence[Question]) -> list[str]:
        """A line of JSON for each page."""
        lines = {}
        for guesses in {question.guesses for question in questions}:
            pages = [question.page for question in questions if question.guesses == guesses]
            lines[guesses] = iter(json_lines(self._advise(pages, guesses)))
        return [next(lines[question.guesses]) for question in questions]

    def _advise(self, pages: Sequence[Page], guesses: bool) -> list[Advice]:
        wiki = self._wiki
        if wiki is None:
            return self.scout.advise(pages, CANDIDATES, guesses=guesses)
        wiki.refresh()
        advice = self.scout.advise(pages, CANDIDATES, wiki.is_blocked, guesses=guesses)
        offered = {candidate.category for page in advice for candidate in (*page.suggestions, *page.guesses)}
        if wiki.learn_of_removals(offered):
            advice = self.scout.advise(pages, CANDIDATES, wiki.is_blocked, guesses=guesses)
        candidates = [candidate for page in advice for candidate in page.candidates]
        existing = wiki.existing(set(titles_in_reasons(candidates)))
        return [_with_true_reasons(page, existing) for page in advice]

    def take_up_changes(self) -> None:
        """Requests in progress end on the model that they began with. One that cannot be used leaves the old one."""
        try:
            stamp = self._read_stamp()
            if stamp != self._stamp:
                self.scout = self._open()
                self._stamp = stamp
                log.info("The model has changed, and %s is in use.", self.scout.model.version)
        except (CatscoutError, OSError) as error:
            if str(error) != self._complaint:
                log.error("The old model stays in use: %s", error)
            self._complaint = str(error)

    def _read_stamp(self) -> tuple[str, Definitions]:
        return current_version(self._settings.model), read_definitions(self._settings.model)

    def _open(self) -> Scout:
        model = Model.open(self._settings.model)
        self._require_public(model)
        live: dict[str, Any] = {"site": self._wiki.site, "facts": self._wiki.facts} if self._wiki else {}
        scout = Scout(model, **self._settings.scouting, **live)
        for notice in scout.notices():
            log.warning("%s", notice)
        return scout

    def _require_public(self, model: Model) -> None:
        """A model holds its wiki's titles. Only a wiki that we can read without a login is known to be public."""
        if not self._is_exposed or self._settings.service.protected:
            return
        if not (self._wiki and self._wiki.site.is_surely_same_wiki(model.site)):
            raise SettingsError(
                "others could reach the service, and it cannot tell whether the model's wiki,"
                f" {model.site.describe()}, is public. Name that wiki in the settings or, if all who can reach"
                " the service may read it, add --protected"
            )


def _with_true_reasons(advice: Advice, existing: set[str]) -> Advice:
    """The model remembers pages that have since been deleted, or even suppressed."""
    candidates = (
        replace(candidate, reasons=tuple(true_reasons(candidate, existing, advice.categories)))
        for candidate in advice.candidates
    )
    return replace(advice, candidates=tuple(candidates))
