"""Pages, their titles and their wikitext. Nothing here learns or uses the network."""
