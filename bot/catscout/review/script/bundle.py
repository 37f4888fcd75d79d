"""The review script, with this wiki's settings and words filled in."""

import json
from pathlib import Path

from catscout.review.bot import Bot


def review_script(bot: Bot) -> str:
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
