"""What may be offered for a page. Nothing here knows of the bot or the network."""
