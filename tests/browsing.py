"""An editor who reviews in a real browser, and reports made to order for them."""

from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from playwright.sync_api import expect
from testwiki.person import Person

from catscout.languages.messages import Messages
from catscout.operation.script import script_for
from catscout.review.markup import Markup
from catscout.review.publish.correction import Correction
from catscout.review.publish.data import data_block
from catscout.review.publish.section import rewrite
from catscout.review.publish.table import row_lines
from catscout.review.queue.rows import Row
from catscout.review.state.records import Entry
from catscout.suggestions.advice import Candidate
from stage import REPORT

expect.set_options(timeout=30_000)


class Reviewer:
    """One tab of someone who has the review script."""

    def __init__(self, stage, page):
        self.stage = stage
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))

    def log_in(self, person):
        self.page.context.clear_cookies()
        cookies = person.session.cookies.items()
        self.page.context.add_cookies([{"name": n, "value": v, "url": self.stage.wiki.url} for n, v in cookies])

    def install(self, name="Editor"):
        """As a user script, which the browser must not keep for the next test."""
        title, source = script_for(self.stage.config)
        self.stage.admin.save(title, source)
        query = urlencode({"title": title, "action": "raw", "ctype": "text/javascript", "maxage": 0})
        self.stage.admin.save(f"User:{name}/common.js", f"mw.loader.load('/index.php?{query}');")
        self.log_in(Person(self.stage.wiki.api, name))

    def visit(self, title, **query):
        self.page.goto(f"{self.stage.wiki.url}/index.php?title={quote(title)}&{urlencode(query)}")

    def open(self, title=REPORT, **query):
        """Waits until every row has its page."""
        self.visit(title, **query)
        expect(self.page.locator(".catscout-panel").first).to_be_attached()
        self.wait()

    def wait(self):
        expect(self.page.locator(".catscout-panel[aria-busy=true]")).to_have_count(0)

    def row(self, title):
        named = self.page.locator(".catscout-title").get_by_text(title, exact=True)
        return self.page.locator(".catscout-row, .catscout-card").filter(has=named)

    def box(self, title, label):
        return self.row(title).get_by_role("checkbox", name=label, exact=True)

    def ticked(self, title):
        return ticked_in(self.row(title))

    def outcomes(self, title):
        """What stands beside each choice that has been decided."""
        choices = self.row(title).locator(".catscout-choice[data-outcome]").all()
        return {
            choice.get_attribute("data-category"): choice.locator(".catscout-verdict").inner_text()
            for choice in choices
        }

    def click(self, title, button):
        """Returns the row's message, which is empty if all went well."""
        self.row(title).locator(f"button.catscout-{button}").click()
        self.wait()
        return self.row(title).get_by_role("status").inner_text()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()


def ticked_in(place):
    boxes = place.locator(".catscout-choice input:checked")
    return boxes.evaluate_all("boxes => boxes.map(box => box.ariaLabel)")


def add(name):
    return Candidate(name, 0.9)


def guess(name):
    return Candidate(name, 0.2, guess=True)


def remove(name, add=None):
    return Correction(add or name, 0.9, kind="too-general" if add else "misfiled", add=add, remove=name)


def row_for(stage, title, text, *choices):
    """Creates a page, and gives the row that a bot with these suggestions would write."""
    saved = stage.admin.save(title, text)
    entry = Entry(saved["pageid"], title, datetime.now(UTC), revision=saved["newrevid"])
    suggestions = tuple(choice for choice in choices if not choice.guess)
    return Row(entry, suggestions, guesses=tuple(choice for choice in choices if choice.guess))


def publish(stage, rows, kind="report"):
    """Saves the rows under the bot's account, with the bot's own code for the table and the data."""
    markup = Markup(stage.sample.site, Messages("en"))
    data = data_block(markup, kind, rows)
    text = rewrite("", row_lines(markup, rows), data)
    Person(stage.wiki.api, "CatBot").save(REPORT, text, summary=data.summary("Update"))


def create_categories(stage, **texts):
    for name, text in texts.items():
        stage.admin.save(f"Category:{name}", text or "A category.")
