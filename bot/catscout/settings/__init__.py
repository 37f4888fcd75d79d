"""config.yaml, typed and validated."""

from catscout.settings.loading import load_settings, parse_settings
from catscout.settings.sample import SAMPLE, write_settings
from catscout.settings.sections import FeedSettings, Settings, WikiSettings

__all__ = ["SAMPLE", "FeedSettings", "Settings", "WikiSettings", "load_settings", "parse_settings", "write_settings"]
