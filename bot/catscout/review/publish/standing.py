"""How far the suggestions can be trusted: what was measured, and what editors have made of them."""

from datetime import date

from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.feedback import acceptance_rate, held_back_now

_MOST_HELD_BACK = 100  # categories named


def trained_on(adviser: Adviser) -> date:
    return date.fromisoformat(adviser.model.trained[:10])


def model_sentences(bot: Bot, adviser: Adviser) -> list[str]:
    say = bot.say
    day = trained_on(adviser)
    if bot.settings.threshold != "precision":
        return [say("report-model-unmeasured", date=day)]
    if promise := adviser.model.promise(bot.settings.precision):
        return [say("report-model", date=day, precision=say.percent(promise.precision))]
    return [say("report-model-silent", date=day, precision=say.percent(bot.settings.precision))]


def verdict_sentences(bot: Bot) -> list[str]:
    """Only the main report has these, so that a decision does not touch every page."""
    say = bot.say
    totals = bot.state.totals
    sentences = []
    if (rate := acceptance_rate(bot.state)) is not None:
        counts = {outcome: totals.get(outcome, 0) for outcome in ("accepted", "rejected", "ignored")}
        sentences.append(say("report-acceptance", rate=say.percent(rate), **counts))
    guesses = {outcome: totals.get(f"guesses {outcome}", 0) for outcome in ("accepted", "rejected")}
    if any(guesses.values()):
        sentences.append(say("report-guesses-decided", **guesses))
    if held := held_back_now(bot):
        sentences.append(say("report-held-back", categories=bot.markup.categories(sorted(held)[:_MOST_HELD_BACK])))
    return sentences
