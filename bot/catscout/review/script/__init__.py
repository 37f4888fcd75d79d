"""The review script that runs in an editor's browser."""
