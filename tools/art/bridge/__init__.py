"""The timber trestle: the kit of parts that bridges are built from."""
