# What the bot says on a wiki; the review script's words are in script/.
# All is wikitext, except the summaries, the reasons and audit-last-category. $name is filled in.
# {{PLURAL:$name|one|other}} takes the language's forms in CLDR's order, as in MediaWiki.

report-intro: Categories for new pages, suggested by a program that has learnt from this wiki. '''Check each one before you add it:''' a wrong category is worse than none. A page stays here for $days {{PLURAL:$days|day|days}}, or until its suggestions are added or rejected.
report-subject: These pages are in $category or below it, or are suggested for it.
report-class: These new pages seem to be of the kind "$name".
report-part: This page continues $report.
report-part-empty: This page has no rows at present. See $report.
report-parts: "More rows: $parts"
report-model: The model dates from $date, and aims to be right in $precision of its suggestions.
report-model-silent: The model dates from $date. There is too little on this wiki to show that $precision of its suggestions would be right, so it makes none.
report-model-unmeasured: The model dates from $date. Its precision has not been measured for this way of choosing suggestions.
report-acceptance: Editors have accepted $accepted and rejected $rejected, an acceptance rate of $rate. $ignored expired unreviewed.
report-guesses-decided: Of the guesses, editors have accepted $accepted and rejected $rejected.
report-held-back: "Held back because editors keep rejecting them: $categories"
report-malformed: "Lines on $page that the bot did not fully understand: $count"
report-help: How to get one-click buttons, and where to leave notes
report-by-hand: To accept a suggestion, add the category to the page. To reject it, add a line such as $example to $rejected.
report-script: "For buttons that accept and reject in one click, put this line into [[Special:MyPage/common.js|your common.js]]: $line"
report-controls: Categories listed on $blocklist are never suggested. Any text on $shutoff stops the bot.
report-notes: Write in the last column, or above or below this report; the bot keeps what you write.
report-empty: Nothing is waiting for review.
report-nothing: "Without categories, and without a suggestion:"
report-summary: "Update the category suggestions (pages: $count)"

outlook-uncategorised: Of the new pages without categories, $reach get a suggestion, and editors go on to add $precision of the suggestions.
outlook-uncategorised-none: Hardly any new page without categories gets a suggestion.
outlook-categorised: Of the new pages that have categories, $reach get a suggestion, and editors go on to add $precision of the suggestions.
outlook-categorised-none: Hardly any new page that has categories gets a suggestion.
outlook-measured: This was measured on this wiki's own history.
outlook-prior: These are estimates that rest on other wikis, and were not measured on this one.
outlook-raised: Editors have rejected too many suggestions, so the bot now demands a higher probability.

status-updated: "Last updated: $time."
status-running: The bot is switched on.
status-stopped: "'''The bot is stopped''', and this page is not being updated, because there is text on $shutoff. To restart the bot, blank that page: any remark left there keeps it stopped."
status-perhaps-stopped: There is text on $shutoff. Unless that is only a comment or the word <code>run</code>, '''the bot is stopped'''. To restart the bot, blank that page.

column-page: Page
column-date: Date
column-categories: Already&nbsp;in
column-suggestions: Suggested
column-class: Match
column-notes: Notes
no-categories: no&nbsp;categories
more-categories: $count {{PLURAL:$count|other|others}}
guesses: "Only guesses:"
percent: $number%
comma: ", "
semicolon: "; "

reason-similar: like $items
reason-linked: links to $items
reason-name: "matching words: $items"
reason-beside: often goes with $items
reason-frequent: has $items {{PLURAL:$items|member|members}}
reason-class: of the kind $items
reason-unlike: "similar pages are not in it: $items"
reason-elsewhere: similar pages are in $items
reason-apart: no other member is in $items
reason-below: "already in a subcategory: $items"

list-kept: $page cannot be read whole, so the list as last read stays in force. $cause
list-deleted: It has been deleted. Create it again, even empty, to change the list.
list-redirect: It redirects to a page that cannot be the list.
list-unclosed-comment: A comment on it is not closed with <code>--&gt;</code>.
list-too-long: It has too many lines or wildcards, or a line that is too long.
line-no-category: No category has this name.
line-no-page: There is no such page.
line-everything: It would block every category.
line-unclear: Its meaning is not clear.
line-right-form: "The right form is: $form"

help-summary: Explain the pages that control the bot
help-shutoff: Any text on this page stops the bot before its next edit, and $report then says so. '''To restart the bot, blank the page.''' A remark such as "Fixed" keeps it stopped, so put that in the edit summary.
help-blocklist: Categories listed on this page are never suggested on $report. Write one on each line. The report names any line that the bot cannot read.
help-rejected: "Each line on this page rejects a suggestion from $report: first the page, then the categories. To withdraw a rejection, remove its line within $days {{PLURAL:$days|day|days}}. Older lines can be archived, and the bot remembers them."
help-stop: stops the bot, and tells its operator why.
help-block-category: blocks this category.
help-block-wildcard: blocks every category that matches; the second star stands for any text.
help-block-tree: blocks the category and all below it.
help-reject: rejects this category for this page.
example-page: Page
example-category: Name
example-stop: Wrong suggestions about people.

audit-intro: Pages whose categories may need correcting, found by a program that has learnt from this wiki. '''Check each one before you change it.''' The most probable come first. A row goes when its page is corrected or its suggestions are rejected.
audit-by-hand: To accept a suggestion, edit the page. To reject it, add a line such as $example to $rejected. Name the category to be added or, if there is none, the one to be removed.
audit-model: The model dates from $date. Each row has been checked against the page as it now stands.
audit-incomplete: The bot has not yet looked at every page.
audit-summary: "Update the audit of categories (pages: $count)"
audit-missing: Add $add
audit-misfiled: Remove $remove
audit-too-general: Replace $remove with $add
audit-redundant: Remove the redundant $remove
audit-last-category: The page would be left without categories.

talk-heading: Suggested categories
talk-intro: "A program suggests these categories for this page. Please check each one before you add it:"
talk-footer: More suggestions, and how to reject one, are on $report.
talk-summary: Suggest categories
