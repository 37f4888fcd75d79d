"""Running the bot unattended: its runs, its checks and its status."""
