# Everything the bot says on a wiki. Wikitext, except the summaries and the script's words. $name is filled in.
report-intro: >-
  Categories for new pages, suggested by a program that has learnt from this wiki. '''Check each one before you add it:'''
  a wrong category is worse than none. A page stays here for $days days, or until its suggestions are added or rejected.
report-subject: These pages are in $category or below it, or are suggested for it.
report-class: These new pages seem to be of the kind "$name".
report-part: This page continues $report.
report-parts: "More rows: $parts"
report-model: The model dates from $date. On pages that it had not seen, $precision of its suggestions were right.
report-model-silent: The model dates from $date. The wiki is too small to show that $precision of its suggestions would be right, so it makes none.
report-model-unmeasured: The model dates from $date. Its precision has not been measured for this way of choosing suggestions.
report-acceptance: Editors have accepted $accepted and rejected $rejected, an acceptance rate of $rate. $ignored expired unreviewed.
report-held-back: "Held back because editors keep rejecting them: $categories"
report-malformed: "Lines on $page that could not be read and were skipped: $count"
report-help: How to review, and how to get one-click buttons
report-by-hand: To accept a suggestion, add the category to the page. To reject it, add a line such as $example to $rejected.
report-script: "For buttons that do both in one click, put this line into [[Special:MyPage/common.js|your common.js]]: $line"
report-controls: Categories listed on $blocklist are never suggested. Any text on $shutoff stops the bot.
report-notes: Write in the last column, or above or below this report; the bot keeps what you write.
report-empty: Nothing is waiting for review.
report-nothing: "Without categories, and without a suggestion:"
report-summary: "Update the category suggestions (pages: $count)"
column-page: Page
column-date: Date
column-categories: Already&nbsp;in
column-suggestions: Suggested
column-class: Match
column-notes: Notes
no-categories: no&nbsp;categories
more-categories: $count other
example-page: Page
example-category: Name
percent: $number%
reason-similar: like $items
reason-linked: links to $items
reason-name: "matching words: $items"
reason-beside: often goes with $items
reason-frequent: has $items members
reason-class: of the kind $items
talk-heading: Suggested categories
talk-intro: "A program suggests these categories for this page. Please check each one before you add it:"
talk-footer: More suggestions, and how to reject one, are on $report.
talk-summary: Suggest categories
comma: ", "
semicolon: "; "
guesses: "Only guesses:"
