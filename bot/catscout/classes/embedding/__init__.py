"""Embeds pages so that those about the same kind of thing lie close together."""
