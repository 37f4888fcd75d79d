"""What the bot writes on the wiki: reports and talk posts."""
