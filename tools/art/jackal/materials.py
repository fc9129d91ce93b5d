"""The buggy's finishes."""

from modelling.scene import Material

# The game swaps green for the player's colour, so nothing else may be green.
PAINT = Material("paint", (0.0, 0.8, 0.0), 0.35)
FRAME = Material("frame", (0.045, 0.045, 0.05), 0.4)
BLACK = Material("black", (0.02, 0.02, 0.022), 0.65)
RUBBER = Material("rubber", (0.045, 0.037, 0.032), 0.9)
ALLOY = Material("alloy", (0.62, 0.62, 0.64), 0.42, 1.0)
EXHAUST = Material("exhaust", (0.55, 0.42, 0.3), 0.35, 1.0)
ORANGE = Material("orange", (0.85, 0.2, 0.02), 0.4)
RED = Material("red", (0.55, 0.02, 0.015), 0.3)
WHITE = Material("white", (0.8, 0.78, 0.74), 0.3)
