"""Everything that talks to a live wiki, and the only code that imports pywikibot."""
