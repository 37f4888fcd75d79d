"""Running the bot unattended: the service, its checks, its status, and retraining."""
