"""The results of a backtest, and the sentences that both the terminal and the page use for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from catscout.evaluation.history import Replay
from catscout.evaluation.methods import AS_THE_BOT_RUNS, MethodResult
from catscout.evaluation.outcomes import Outcome, Record
from catscout.evaluation.split import Split
from catscout.model.store import MethodName
from catscout.suggestions.cuts import Outlook


@dataclass(frozen=True)
class Backtest:
    wiki: str
    subtree: str | None
    precision: float  # that the operator asked for
    split: Split
    training_pages: int
    method: MethodName  # the one that `outcomes` are of
    outcomes: Sequence[Outcome]
    outlook: Outlook  # what training promises for new pages
    methods: Sequence[MethodResult]
    scored: frozenset[str]  # the categories that the comparison of methods counts
    min_members: int

    @property
    def is_replay(self) -> bool:
        return isinstance(self.split, Replay)

    @property
    def scope(self) -> str:
        return f"the category {self.subtree} of {self.wiki}, with its subcategories" if self.subtree else self.wiki

    @cached_property
    def total(self) -> Record:
        return Record.of(self.outcomes)

    @property
    def by_kind_of_page(self) -> dict[str, Record]:
        """Empty unless the history was replayed, since only then do pages come with categories of their own."""
        if not self.is_replay:
            return {}
        return {
            "came without categories": Record.of([outcome for outcome in self.outcomes if outcome.is_uncategorised]),
            "came with categories": Record.of([outcome for outcome in self.outcomes if not outcome.is_uncategorised]),
        }

    def setting(self) -> str:
        learnt = f"The bot learnt from {self.training_pages:,} articles"
        tested = f"{self.total.pages:,}"
        if isinstance(self.split, Replay):
            start, _, _ = self.split.edits[0].timestamp.partition("T")
            end, _, _ = self.split.edits[-1].timestamp.partition("T")
            return (
                f"{learnt} as they stood on {start}. The wiki's edits were then replayed up to {end}, and the bot"
                f" met {tested} new pages as it would have live, with whatever categories their authors had given them."
            )
        chosen = "the newest" if self.split.order == "time" else "chosen at random"
        return f"{learnt}. It was then shown {tested} others, {chosen}, with their categories taken away."

    def finding(self) -> str:
        total = self.total
        if not total.suggestions:
            return f"It would have stayed silent, as nothing was sure enough for a precision of {self.precision:.0%}."
        return (
            f"It would have made {total.suggestions:,} suggestions for {total.pages_answered:,} pages."
            f" Editors chose {total.right:,} of them ({total.precision:.0%}), which helped {total.pages_helped:,}"
            f" of the {total.pages_in_need:,} pages that needed a category ({total.reach or 0:.0%})."
        )

    def caveat(self) -> str:
        if self.is_replay:
            return "These figures were measured on this wiki's own new pages, with no retraining along the way."
        return (
            "These figures were measured on this wiki, on finished pages without categories. Real new pages are"
            " harder: they are shorter, and most come with all the categories they need."
        )

    def source_of_outlook(self) -> str:
        if self.outlook.measured:
            return "The figures for new pages were measured in training, on this wiki's newest pages."
        return (
            "The figures for new pages were not measured on this wiki. They come from the prior, which is what the bot"
            " has learnt from other wikis' new pages. To measure them here, evaluate a dump with history or the"
            " wiki's api.php."
        )

    def why_the_table_differs(self) -> str:
        """Reconciles the comparison of methods with the figures about the bot."""
        compared = next(result for result in self.methods if result.method == self.method)
        counted = compared.by_threshold[AS_THE_BOT_RUNS].micro
        text = (
            f"The comparison counts only the {len(self.scored):,} categories that had at least {self.min_members}"
            " members to learn from"
        )
        if self.is_replay:
            return (
                f"{text}. It also takes the new pages' own categories away and replays no edits, so its figures differ"
                " from those above."
            )
        left_out = self.total.suggestions - counted.suggested
        return (
            f"{text}. Of the bot's {self.total.suggestions:,} suggestions above, {counted.suggested:,} are in those"
            f" categories and {left_out:,} in smaller ones."
        )
