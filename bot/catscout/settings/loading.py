"""Reads config.yaml as people really save it, and names what is wrong with it."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from catscout.errors import SettingsError
from catscout.settings.sections import Settings
from catscout.support.textfile import read_text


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
    except (yaml.YAMLError, ValueError, OverflowError, RecursionError) as error:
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
