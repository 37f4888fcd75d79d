"""What differs between languages, kept as data with one file for each."""
