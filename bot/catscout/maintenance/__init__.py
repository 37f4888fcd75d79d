"""Looking after the categories that a wiki already has."""
