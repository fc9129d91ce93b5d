"""A mountain forest: conifers, what grows and lies under them, and what is built from them."""
