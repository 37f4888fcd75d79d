"""The wiki as numbers: its pages, categories and terms."""
