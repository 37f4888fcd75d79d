"""config.yaml, typed and validated."""

import difflib
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    ValidationError,
    ValidationInfo,
)
from pydantic import model_validator as validator

from catscout.errors import SettingsError
from catscout.rules.offering import Policy
from catscout.support.defaults import DEFAULT_MODEL
from catscout.support.textfile import read_text

SAMPLE = Path(__file__).with_name("config.sample.yaml")


def api_url(url: str) -> str:
    """An address that may stand in logs and requests."""
    parts = urlsplit(url)
    if "@" in parts.netloc:
        raise ValueError("the address must not hold a password; set CATSCOUT_USER and CATSCOUT_PASSWORD")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("the address must start with https:// or http:// and a host's name")
    if not parts.path.endswith("/api.php"):
        folder = "/w" if "/wiki/" in parts.path else parts.path.partition("/index.php")[0].rstrip("/")
        raise ValueError(
            f"{url} is not the address of api.php. It may be {parts.scheme}://{parts.netloc}{folder}/api.php; "
            "the wiki's page Special:Version tells, under Entry point URLs"
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path}"


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path = info.context or Path()
    return folder / path.expanduser()


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) else value


RelativePath = Annotated[Path, AfterValidator(_beside_file)]
Namespaces = Annotated[tuple[NonNegativeInt, ...], BeforeValidator(_listed), Field(min_length=1)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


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
    api: Annotated[str, AfterValidator(api_url)] | None = None
    contact: str | None = Field(None, min_length=3, max_length=200)
    edit_seconds: float | None = Field(None, ge=0, le=60)
    timeout_seconds: float = Field(45, gt=0)
    retries: int = Field(4, ge=0, le=10)


class FeedSettings(_Section):
    source: Literal["new-pages", "recent-changes", "generator"] = "new-pages"
    generator: Names = ()
    namespaces: Namespaces = (0,)
    wait_minutes: float = Field(15, ge=0, le=100_000)
    first_run_days: float = Field(7, ge=0, le=3650)
    pages_per_run: int = Field(10_000, ge=1)
    poll_seconds: float = Field(60, gt=0, le=86_400)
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
    depth: int = Field(5, ge=0, le=20)


class ReportSettings(_Section):
    page: str | None = None
    days: float = Field(14, gt=0, le=3650)
    rows_per_page: int = Field(200, ge=1, le=500)
    subjects: tuple[Subject, ...] = ()
    classes: dict[str, str] = {}


class TalkSettings(_Section):
    enabled: bool = False
    per_run: int = Field(10, ge=0)
    per_day: int = Field(50, ge=0)


class ControlSettings(_Section):
    shutoff: str | None = None
    blocklist: str | None = None
    rejected: str | None = None
    hold_back_after: int = Field(5, ge=1)


class ScriptSettings(_Section):
    page: str | None = None
    uncategorized_templates: Names = ("Uncategorized", "Uncategorised", "Uncat", "Nocat", "Unkategorisiert")


class CategorySettings(_Section):
    never: Names = ()
    sensitive: Names = ()
    withhold_sensitive: bool = True
    closed_templates: Names = ()


class RetrainSettings(_Section):
    dumps: RelativePath | None = None
    namespaces: Namespaces = (0,)


_DEFAULTS: Any = {}  # validated like a section that was written empty


class Settings(_Section):
    wiki: WikiSettings = _DEFAULTS
    model: RelativePath = DEFAULT_MODEL
    state: RelativePath = Path("state")
    dry_run: bool = True
    precision: float = Field(0.8, gt=0, lt=1)
    threshold: Literal["precision", "rcut", "scut"] = "precision"
    feed: FeedSettings = _DEFAULTS
    report: ReportSettings = _DEFAULTS
    talk: TalkSettings = _DEFAULTS
    controls: ControlSettings = _DEFAULTS
    script: ScriptSettings = _DEFAULTS
    categories: CategorySettings = _DEFAULTS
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


class _Loader(yaml.SafeLoader):
    """PyYAML lets the last of two equal keys win in silence, which could switch a dry run off."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_settings(path: Path) -> Settings:
    if not path.is_file():
        raise SettingsError(f"there is no settings file {path}; `catscout init` writes one")
    try:
        # Text pasted from a web page is often indented with no-break spaces.
        given = yaml.load(read_text(path).replace("\xa0", " "), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SettingsError(f"{path}, line {line}: {error.problem}{_hint(error)}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise SettingsError(f"{path} is not YAML: {str(error).splitlines()[0]}") from None
    return parse_settings({} if given is None else given, path)


def _hint(error: yaml.MarkedYAMLError) -> str:
    return "; indent with spaces, not tabs" if "\\t" in str(error.problem) else ""


def parse_settings(given: object, path: Path) -> Settings:
    """Relative paths in the settings start from the folder of `path`."""
    try:
        return Settings.model_validate(given, context=path.absolute().parent)
    except ValidationError as error:
        # Pydantic's own text would repeat the value, which may be a secret.
        faults = [(".".join(map(str, e["loc"])), e["msg"].removeprefix("Value error, ")) for e in error.errors()]
        listed = "; ".join(f"{key}: {fault}" if key else fault for key, fault in faults)
        raise SettingsError(f"{path}: {listed}") from None


def write_settings(path: Path, api: str | None, contact: str | None, report: str | None) -> None:
    """Writes the commented sample, with the values that are given."""
    parse_settings({"wiki": {"api": api, "contact": contact}}, path)
    text = SAMPLE.read_text(encoding="utf-8")
    for key, value in {"api": api, "contact": contact, "page": report}.items():
        if value:
            start, _, end = text.partition(f"  # {key}: ")
            line = yaml.safe_dump({key: value}, allow_unicode=True, width=1000)
            text = f"{start}  {line}" + end.partition("\n")[2]
    if path.exists():
        raise SettingsError(f"{path} exists already; edit it, or name another file with --config")
    path.write_text(text, encoding="utf-8")
