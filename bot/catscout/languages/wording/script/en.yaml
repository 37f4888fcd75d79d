# The review script's words. They are plain text, and $name is filled in.
script-accept: Accept
script-reject: Reject
script-undo: Undo
script-accept-label: Apply what is ticked to $page
script-reject-label: Reject the ticked categories for $page
script-replace: Replace $remove with $add
script-remove: Remove $remove
script-guesses: "Only guesses:"
script-other: Other category…
script-other-placeholder: Name of a category
script-loading: Loading…

# What has become of a choice
script-accepted: Added
script-accepted-draft: Added as a link, since this is a draft
script-inserted: Put into the text, not saved yet
script-replaced: Replaced
script-removed: Removed
script-present: Already there
script-rejected: Rejected
script-withdrawn: No longer suggested
script-undone: Undone
script-diff: diff

# Warnings
script-edited: "Someone has changed this row:"
script-changed: The page has changed since the bot read it. Tick only what still fits.
script-changes: See the changes
script-last-category: This would leave the page without categories.

# Why nothing was saved
script-nothing-ticked: Nothing is ticked.
script-nothing-to-undo: There is nothing to undo.
script-busy: Still at work on this page.
script-changed-now: The page has changed, so nothing was saved.
script-gone: The page has been deleted, has become a redirect, or is not wikitext.
script-deletion: "The page has changed: it is tagged for deletion."
script-disambiguation: "The page has changed: it is a disambiguation page."
script-decided-meanwhile: This has just been rejected or blocked. Nothing was saved.
script-category-changed: "$category has been renamed, deleted or hidden. Nothing was saved."
script-from-template: "$category comes from a template, and cannot be removed here."
script-no-such-category: There is no category $category.
script-list-unusable: Nothing was saved, since $page is a redirect or not a list.
script-conflict: Someone has just edited the page. Nothing was saved; please try again.
script-undo-failed: Later edits are in the way. Please undo it by hand, from the diff.
script-failed: "Nothing was saved: $error"
script-not-saved: The connection failed, and nothing was saved. Please try again.
script-unknown: The connection failed, and the edit may or may not have been saved. Please reload the page.

# Why there are no buttons
script-log-in: Log in to review these categories with one click.
script-unverified: There are no review buttons here, since this cannot be traced to the bot's own account.
script-outdated: The review script is out of date. Please ask the bot's operator to renew it.
script-load-failed: "Could not load: $error"

# The preview of a category
script-preview-label: Look at $category
script-pick-label: Tick $category instead
script-parents: Parent categories
script-subcategories: Subcategories
script-members: Pages
script-none: none
script-more: and $count more

# Keys
script-key-move: Move
script-key-tick: Tick
script-key-preview: Look
script-key-other: Other
script-key-select: Select

# Many rows at once
script-select-label: Select $page, to apply many rows at once
script-select-all: Select all
script-batch-apply: "Apply $count {{PLURAL:$count|row|rows}}"
script-batch-undo: "Undo $count {{PLURAL:$count|row|rows}}"
script-batch-stop: Stop
script-batch-applied: "Applied: $count of $total."
script-batch-undone: "Undone: $count of $total."
script-batch-stopped: Stopped.
script-batch-passed-over: "$count {{PLURAL:$count|page was|pages were}} passed over:"

# On articles and in the editor
script-suggest: Suggest categories
script-service-intro: A program suggests these. Please check each one before you add it.
script-service-nothing: There are no suggestions for this text.
script-service-down: The suggestion service is not answering. Please try again later.
script-too-large: This page is too long for the suggestion service.
script-unsuitable: Redirects, disambiguation pages and pages tagged for deletion get no suggestions.

# Edit summaries, in which the names are links. script-replace and script-remove are used there too.
script-accept-summary: Add $categories, suggested on $report
script-add-summary: Add $categories
script-reject-summary: Reject $categories for $page
script-withdraw-summary: Undo the rejection of $categories for $page
