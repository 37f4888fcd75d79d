"""What may be offered for a page, and how that advice is printed. Nothing here knows of the bot or the network."""
