"""The example pages of a class, as people list them."""
