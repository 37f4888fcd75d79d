"""The review script, with this wiki's settings and words filled in."""

import json
from collections.abc import Sequence
from pathlib import Path

from catscout.review.bot import Bot
from catscout.settings import load_settings
from catscout.state.records import State
from catscout.wiki.live import LiveWiki, connect


def script_for(config: Path, arguments: Sequence[str] = ()) -> tuple[str, str]:
    """The page that the script belongs on, and its text."""
    settings = load_settings(config)
    bot = Bot(settings, LiveWiki(connect(settings.wiki, arguments, config.absolute().parent)), State())
    return bot.places.script, _script(bot)


def _script(bot: Bot) -> str:
    settings = {
        "report": bot.places.report,
        "rejected": bot.places.rejected,
        "uncategorized": bot.settings.script.uncategorized_templates,
        "words": {
            key.removeprefix("script-"): text for key, text in bot.say.texts.items() if key.startswith("script-")
        },
    }
    # MediaWiki signs, substitutes and reads links in scripts too.
    encoded = json.dumps(settings, ensure_ascii=False, indent="\t").replace("~", "\\u007e").replace("<", "\\u003c")
    source = Path(__file__).with_name("review.js").read_text(encoding="utf-8")
    return source.replace("SETTINGS", encoded.replace("\n", "\n\t"), 1)
