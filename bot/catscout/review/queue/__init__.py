"""The pages under review: how they arrive, are scored, and leave."""
