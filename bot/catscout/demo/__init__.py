"""The bot's main job on a made-up wiki."""
