# catscout's settings. All of them are described in docs/settings.md.
# Paths are relative to this file. The password does not go here: set CATSCOUT_USER and
# CATSCOUT_PASSWORD, or use pywikibot's password file or OAuth settings.

wiki:
  # Leave the address out to use the wiki named in pywikibot's user-config.py.
  # api: https://wiki.example.org/w/api.php
  # How the wiki's administrators can reach you. It goes into the User-Agent.
  # contact: operator@example.org

model: models/default   # made by `catscout train`
state: state            # the bot's position in the feed, its queue and its counts

dry_run: true           # show the diffs and save nothing; set to false to edit
precision: 0.8          # share of published suggestions that should be right

feed:
  namespaces: [0]
  wait_minutes: 15      # leave a page alone while its author may still be at work

report:
  # The bot's controls are subpages of the report: /Stop, /Blocklist and /Rejected.
  # page: User:CatBot/Category suggestions
  days: 14              # how long a page stays on the report

talk:
  enabled: false        # talk-page posts need the community's approval on most wikis
  per_run: 10
  per_day: 50
