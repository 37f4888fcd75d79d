"""Instructions for the community's pages.

They stand on a page of their own, which the report's links show above the edit box. So the bot never writes the pages
that it obeys, and no example can stop or block anything.
"""

from collections.abc import Mapping
from urllib.parse import quote

from catscout.review.bot import Bot
from catscout.review.markup import call, code, paragraph
from catscout.review.publish.styles import PLAIN_BOX
from catscout.support.escaping import plain


def _control_pages(bot: Bot) -> dict[str, str]:
    return {"shutoff": bot.places.shutoff, "blocklist": bot.places.blocklist, "rejected": bot.places.rejected}


def control_links(bot: Bot) -> dict[str, str]:
    """Links that open each page for editing, under its instructions."""
    query = f"action=edit&editintro={quote(bot.places.help.replace(' ', '_'), safe='/:')}"
    links = {}
    for name, title in _control_pages(bot).items():
        url = call("fullurl", plain(title), query)
        label = plain(title.removeprefix(bot.places.report))
        links[name] = f'<bdi class="plainlinks">[{url} {label}]</bdi>'
    return links


def _category_example(bot: Bot) -> str:
    return f"[[:{bot.markup.category_title(bot.say('example-category'))}]]"


def block_example(bot: Bot) -> str:
    return f"* {_category_example(bot)}"


def rejection_example(bot: Bot) -> str:
    return f"* [[{bot.say('example-page')}]] {_category_example(bot)}"


def help_lines(bot: Bot) -> list[str]:
    say = bot.say
    name = say("example-category")
    examples = {
        "shutoff": {say("example-stop") + " ~~~~": say("help-stop")},
        "blocklist": {
            block_example(bot): say("help-block-category"),
            f"* {name} *": say("help-block-wildcard"),
            f"* tree: {_category_example(bot)}": say("help-block-tree"),
        },
        "rejected": {rejection_example(bot): say("help-reject")},
    }
    return [_only_for(bot, page, _instructions(bot, page, examples[page])) for page in examples]


def _instructions(bot: Bot, page: str, examples: Mapping[str, str]) -> str:
    heading = bot.markup.link(_control_pages(bot)[page])
    words = bot.say(f"help-{page}", report=bot.markup.link(bot.places.report), days=bot.settings.report.days)
    items = "".join(f"<li>{code(example)} {meaning}</li>" for example, meaning in examples.items())
    return f'<div style="{PLAIN_BOX}">{paragraph(f"<b>{heading}</b>")}{paragraph(words)}<ul>{items}</ul></div>'


def _only_for(bot: Bot, page: str, wikitext: str) -> str:
    """Hides the text above the other pages' edit boxes, where the wiki has ParserFunctions (see status.py)."""
    first, second = (plain(title) for name, title in _control_pages(bot).items() if name != page)
    is_other = call("#switch", "{{FULLPAGENAME}}", first, f"{second}=1", "0")
    return call("PLURAL", is_other, "1=", f"0={wikitext}")
