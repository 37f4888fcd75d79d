"""The commented config.yaml that `catscout init` writes."""

from pathlib import Path

import yaml

from catscout.errors import SettingsError
from catscout.settings.loading import parse_settings

SAMPLE = Path(__file__).with_name("config.sample.yaml")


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
