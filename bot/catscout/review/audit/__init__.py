"""What the audit report lists: the findings for the model in use, each checked against the live page."""
