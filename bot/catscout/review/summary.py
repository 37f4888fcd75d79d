"""A run in a few lines."""

from catscout.review.bot import Bot


def summarise(bot: Bot) -> str:
    tally = bot.tally
    minutes = bot.settings.feed.wait_minutes
    done = "would be made" if bot.settings.dry_run else "made"
    lines = {
        "helped": "Pages with suggestions",
        "silent: unsure": "Pages for which nothing is probable enough",
        "silent: unfamiliar": "Pages unlike any that the model knows",
        "silent: empty": "Pages with too little text",
        "silent: too-large": "Pages too large to read",
        "silent: small-wiki": "Pages without suggestions because the wiki is too small to keep the promised precision",
        "passed over": "Pages passed over (redirects, disambiguation pages, gone, tagged for deletion, not wikitext)",
        "waiting": f"Pages edited in the last {minutes:g} minutes, which wait for a later run (feed.wait_minutes)",
        "left over": "Pages left for the next run (feed.pages_per_run)",
        "accepted": "Suggestions accepted",
        "rejected": "Suggestions rejected",
        "guesses accepted": "Guesses accepted",
        "guesses rejected": "Guesses rejected",
        "undone": "Decisions undone or changed",
        "ignored": "Suggestions that expired unreviewed",
        "report edits": f"Report edits {done}",
        "talk posts": f"Talk posts {done}",
        "posts refused": "Talk posts refused by the wiki",
        "posts put off": "Talk posts left for later (talk.per_run, talk.per_day)",
    }
    return "\n".join(f"{label}: {tally[key]}" for key, label in lines.items() if tally[key]) or "Nothing new."
