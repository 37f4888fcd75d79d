"""How far the suggestions can be trusted: what was measured, and what editors have made of them."""

from datetime import date

from catscout.languages.messages import Messages
from catscout.model.thresholds import Figure
from catscout.review.bot import Bot
from catscout.review.queue.adviser import Adviser
from catscout.review.queue.feedback import acceptance_rate, held_back_now
from catscout.suggestions.cuts import Outlook

_MOST_HELD_BACK = 100  # categories named


def trained_on(adviser: Adviser) -> date:
    return date.fromisoformat(adviser.model.trained[:10])


def model_sentences(bot: Bot, adviser: Adviser) -> list[str]:
    say = bot.say
    day = trained_on(adviser)
    if bot.settings.threshold != "precision":
        return [say("report-model-unmeasured", date=day)]
    precision = say.percent(bot.settings.precision)
    if adviser.scout.cuts.for_new_pages is None:
        return [say("report-model-silent", date=day, precision=precision)]
    return [say("report-model", date=day, precision=precision), *_outlook_sentences(say, adviser.scout.outlook())]


def _outlook_sentences(say: Messages, outlook: Outlook) -> list[str]:
    sentences = [
        _figure_sentence(say, "outlook-uncategorised", outlook.uncategorised),
        _figure_sentence(say, "outlook-categorised", outlook.categorised),
        say("outlook-measured" if outlook.measured else "outlook-prior"),
    ]
    return [*sentences, say("outlook-raised")] if outlook.raised else sentences


def _figure_sentence(say: Messages, key: str, figure: Figure | None) -> str:
    if figure is None:
        return say(f"{key}-none")
    return say(key, precision=say.percent(figure.precision), reach=say.percent(figure.reach))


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
