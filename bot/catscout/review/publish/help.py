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
    return {name: edit_link(bot, title) for name, title in _control_pages(bot).items()}


def edit_link(bot: Bot, title: str) -> str:
    """Opens a control page for editing, under its instructions."""
    intro = quote(bot.places.help.replace(" ", "_"), safe="/:")
    url = call("fullurl", plain(title), f"action=edit&editintro={intro}")
    is_subpage = title.startswith(f"{bot.places.report}/")
    label = title.removeprefix(bot.places.report) if is_subpage else title
    return f'<bdi class="plainlinks">[{url} {plain(label)}]</bdi>'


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
