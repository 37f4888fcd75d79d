"""Words about people, a YAML file for each language. docs/rules.md explains the files."""
