script-accept: Accept
script-reject: Reject
script-accept-label: Add the ticked categories to $page
script-reject-label: Reject the ticked categories for $page
script-accepted: Added
script-accepted-draft: Added as a link, since this is a draft
script-present: Already there
script-rejected: Rejected
script-gone: The page has been deleted, has become a redirect, or is not wikitext.
script-conflict: Someone has just edited the page. Nothing was saved; please try again.
script-failed: "Nothing was saved: $error"
script-accept-summary: Add $categories, suggested on $report
script-reject-summary: Reject $categories for $page
