"""The bot's dealings with editors: reports, talk posts, the community's controls, and feedback."""
