"""Says why a category was or was not offered for a page."""

from collections.abc import Iterator
from functools import partial

from catscout.pages.page import Page
from catscout.rules.verdict import Rule
from catscout.suggestions.advice import Advice, Silence
from catscout.suggestions.listing import SILENCES, say
from catscout.suggestions.reasons import find_reasons
from catscout.suggestions.scout import Scout, Withheld, never_withheld
from catscout.support.listing import percent

_EXPLAINED = 5  # candidates, unless one is asked for


class Explanation:
    """Goes through the same steps as `Scout.advise`, and keeps what each of them found."""

    def __init__(self, scout: Scout, page: Page, withheld: Withheld = never_withheld) -> None:
        self._scout = scout
        self._batch = scout.first_stage.rank([page])
        self._scored = scout.score(self._batch, [0])[0]
        self._withheld = partial(withheld, page)
        self._advice: Advice = scout.select(self._batch, {0: page}, _EXPLAINED, withheld, guesses=True)[0]

    def lines(self, category: str | None = None) -> Iterator[str]:
        parsed = self._scored.ranked.parsed
        age = "new to the model" if parsed.is_new else "older than the model"
        filed = f"in {'; '.join(parsed.categories)}" if parsed.categories else "without categories"
        yield f"{parsed.title}: {age}, {filed}"
        if self._advice.silence:
            yield f"No suggestion: {SILENCES[self._advice.silence]}."
        if parsed.obstacle:
            return
        for name in [category] if category else [candidate.category for candidate in self._advice.candidates]:
            yield ""
            yield name
            yield from (f"  {label + ':':13}{text}" for label, text in self._findings(name))

    def _findings(self, category: str) -> Iterator[tuple[str, str]]:
        page = self._scored
        reasons = find_reasons(self._scout.model.corpus, self._batch, [(0, page, category)])[0]
        rule = self._rule(category)
        yield "Outcome", self._outcome(category, rule, has_reasons=bool(reasons))
        if category in page.probabilities:
            yield "Probability", self._probability(category)
            yield "Cut", self._cut(category)
            yield "Evidence", "; ".join(map(say, reasons)) or "nothing that an editor could check"
        if rule:
            yield "Rule", rule.sentence

    def _rule(self, category: str) -> Rule | None:
        """It is judged beside the other candidates that pass the cut."""
        passing = self._scout.cuts.passing(self._scored)
        candidates = list(dict.fromkeys([*passing, category]))
        case = self._scout.selector.case(self._scored, candidates, self._withheld, strong=len(passing))
        if category not in case.candidates:
            return Rule.NO_SUCH_CATEGORY
        return self._scout.selector.judge([case])[0].withheld.get(category)

    def _outcome(self, category: str, rule: Rule | None, *, has_reasons: bool) -> str:
        target = self._scout.rules.lookup([category]).get(category)
        names = {category, target and target.redirect}
        if any(suggestion.category in names for suggestion in self._advice.suggestions):
            return "suggested"
        if any(guess.category in names for guess in self._advice.guesses):
            return "offered as a guess, and not suggested"
        if rule:
            return "not offered, because a rule withholds it"
        if category not in self._scored.probabilities:
            return "not offered, because nothing in the page points to it"
        if self._advice.silence not in (None, Silence.UNSURE):
            return f"not offered, because {SILENCES[self._advice.silence]}"
        if category in self._scout.cuts.passing(self._scored) and not has_reasons:
            return "not offered, because no reason can be given for it"
        return "not offered, because it is below the cut"

    def _probability(self, category: str) -> str:
        page = self._scored
        probability = percent(page.probabilities[category])
        if category not in page.estimated:
            return probability
        first = percent(page.ranked.probabilities.get(category, 0))
        return f"{probability} that the page needs it ({first} by the first stage, which asks only whether it fits)"

    def _cut(self, category: str) -> str:
        cuts = self._scout.cuts
        if cuts.threshold != "precision":
            return f"the threshold {cuts.threshold}"
        cut = cuts.of(self._scored, category)
        return f"{percent(cut)}, for a promised precision of {cuts.precision:g}" if cut else "none keeps the promise"
