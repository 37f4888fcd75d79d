"""The keys of config.yaml, with their types and defaults. docs/settings.md says what each means."""

import difflib
import re
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic import model_validator as validator

from catscout.rules.offering import Policy
from catscout.settings.values import ApiUrl, Names, Namespaces, RelativePath, ServiceUrl
from catscout.support.defaults import DEFAULT_MODEL


class _Section(BaseModel):
    model_config = ConfigDict(
        frozen=True, validate_default=True, str_strip_whitespace=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    @validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("expected lines of the form 'key: value' here")
        for key in map(str, given.keys() - cls.model_fields.keys()):
            if re.search("passw|secret", key, re.I):
                raise ValueError(f"'{key}' does not belong in this file; set CATSCOUT_USER and CATSCOUT_PASSWORD")
            raise ValueError(f"unknown key '{key}'; the nearest valid one is '{_nearest(key, cls)}'")
        return {key: value for key, value in given.items() if value is not None}


def _nearest(key: str, section: type[BaseModel]) -> str:
    """A key that is valid in another section was probably indented wrongly."""
    for name, field in Settings.model_fields.items():
        if key in getattr(field.annotation, "model_fields", ()):
            return f"{name}.{key}"
    if key in Settings.model_fields:
        return f"{key}, not indented"
    return difflib.get_close_matches(key.lower(), section.model_fields, n=1, cutoff=0)[0]


class WikiSettings(_Section):
    api: ApiUrl | None = None
    contact: str | None = Field(default=None, min_length=3, max_length=200)
    edit_seconds: float | None = Field(default=None, ge=0, le=60)
    timeout_seconds: float = Field(default=45, gt=0)
    retries: int = Field(default=4, ge=0, le=10)


class FeedSettings(_Section):
    source: Literal["new-pages", "recent-changes", "generator"] = "new-pages"
    generator: Names = ()
    namespaces: Namespaces = (0,)
    wait_minutes: float = Field(default=15, ge=0, le=100_000)
    first_run_days: float = Field(default=7, ge=0, le=3650)
    pages_per_run: int = Field(default=10_000, ge=1)
    poll_seconds: float = Field(default=60, gt=0, le=86_400)
    deletion_templates: Names = ()
    deletion_categories: Names = ()

    @validator(mode="after")
    def _generator_is_given(self) -> Self:
        if self.source == "generator" and not self.generator:
            raise ValueError("the source is generator, but none is given, such as  generator: [-uncat]")
        return self


class Subject(_Section):
    page: str
    category: str
    depth: int = Field(default=5, ge=0, le=20)


class ReportSettings(_Section):
    page: str | None = None
    days: float = Field(default=14, gt=0, le=3650)
    rows_per_page: int = Field(default=200, ge=1, le=500)
    subjects: tuple[Subject, ...] = ()
    classes: dict[str, str] = {}


class TalkSettings(_Section):
    enabled: bool = False
    per_run: int = Field(default=10, ge=0)
    per_day: int = Field(default=50, ge=0)


class ControlSettings(_Section):
    shutoff: str | None = None
    blocklist: str | None = None
    rejected: str | None = None
    hold_back_after: int = Field(default=5, ge=1)
    trusted_editors: Names = ()


class ScriptSettings(_Section):
    page: str | None = None
    uncategorized_templates: Names = ("Uncategorized", "Uncategorised", "Uncat", "Nocat", "Unkategorisiert")


class CategorySettings(_Section):
    never: Names = ()
    sensitive: Names = ()
    withhold_sensitive: bool = True
    closed_templates: Names = ()


class AuditSettings(_Section):
    page: str | None = None


class ServiceSettings(_Section):
    url: ServiceUrl | None = None
    hosts: Names = ()
    protected: bool = False
    cache_seconds: float = Field(default=30, ge=0, le=600)


class RetrainSettings(_Section):
    dumps: RelativePath | None = None
    namespaces: Namespaces | None = None


_DEFAULTS: Any = {}  # validated like a section that was written empty


class Settings(_Section):
    wiki: WikiSettings = _DEFAULTS
    model: RelativePath = DEFAULT_MODEL
    state: RelativePath = Path("state")
    work: RelativePath | None = None
    dry_run: bool = True
    precision: float = Field(default=0.8, gt=0, lt=1)
    threshold: Literal["precision", "rcut", "scut"] = "precision"
    feed: FeedSettings = _DEFAULTS
    report: ReportSettings = _DEFAULTS
    talk: TalkSettings = _DEFAULTS
    controls: ControlSettings = _DEFAULTS
    script: ScriptSettings = _DEFAULTS
    categories: CategorySettings = _DEFAULTS
    audit: AuditSettings = _DEFAULTS
    service: ServiceSettings = _DEFAULTS
    retrain: RetrainSettings = _DEFAULTS
    language: str | None = None
    messages: dict[str, str] = {}

    @property
    def policy(self) -> Policy:
        return Policy(**dict(self.categories))

    @property
    def scouting(self) -> dict[str, Any]:
        """As arguments of Scout."""
        return {"precision": self.precision, "threshold": self.threshold, "policy": self.policy}
