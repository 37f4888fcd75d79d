"""From pages to suggestions. Every command that offers a category goes through `Scout`."""
