"""`catscout serve`: suggestions over HTTP, for the review script, for other tools and for a small front page."""
