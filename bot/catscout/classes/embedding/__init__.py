"""BotPages pages in a space where those about the same kind of thing lie close together."""
