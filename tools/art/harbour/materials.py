"""What things are made of, and the colours of their light. Colours are linear."""

from typing import NamedTuple

Colour = tuple[float, float, float]

SODIUM, COOL, WARM = (1.0, 0.47, 0.12), (0.78, 0.89, 1.0), (1.0, 0.72, 0.4)
RED, AMBER, GREEN, BLUE = (1.0, 0.03, 0.015), (1.0, 0.35, 0.01), (0.03, 1.0, 0.25), (0.04, 0.2, 1.0)
CYAN, PINK = (0.04, 0.75, 1.0), (1.0, 0.05, 0.3)
TUNGSTEN, MERCURY = (1.0, 0.58, 0.22), (0.32, 0.8, 1.0)
LED, TUBE = (0.52, 0.73, 1.0), (0.72, 1.0, 0.74)
LENS_NITS, BULB_NITS, NEON_NITS = 400.0, 130.0, 60.0


class Material(NamedTuple):
    name: str
    atlas: str = "trims"
    roughness: float = 1.0  # times the atlas's
    metalness: float = 0.0
    glow_nits: Colour = (0.0, 0.0, 0.0)
    occluded: bool = True  # whether its vertices are darkened by what stands round them


class Finish(NamedTuple):
    strip: str  # of the trims
    colour: Colour
    material: Material = Material("paint")


def steel(colour: Colour) -> Finish:
    return Finish("steel", colour)


def plain(colour: Colour) -> Finish:
    return Finish("plain", colour)


def glow(colour: Colour, nits: float) -> Finish:
    red, green, blue = colour
    lit = Material("glow", roughness=0.5, glow_nits=(red * nits, green * nits, blue * nits))
    return Finish("plain", (0.12 * red, 0.12 * green, 0.12 * blue), lit)


CONTAINER = Material("container", "containers", occluded=False)  # its atlas has its own
GALVANISED = Finish("steel", (0.55, 0.57, 0.58), Material("zinc", metalness=0.5))
DARK, WHITE, GREY = steel((0.05, 0.055, 0.06)), steel((0.9, 0.9, 0.86)), steel((0.3, 0.32, 0.34))
YELLOW = steel((0.9, 0.55, 0.03))
RUBBER, VOID, CHALK = plain((0.03, 0.03, 0.032)), plain((0.008, 0.008, 0.008)), plain((0.9,) * 3)
CONCRETE = Finish("concrete", (0.46, 0.45, 0.42))
TIMBER = Finish("timber", (0.55, 0.38, 0.22))
HAZARD = Finish("hazard", (1.0, 1.0, 1.0))
DARK_WINDOW = Finish("plain", (0.015, 0.02, 0.028), Material("window", roughness=0.12))
GLASS = Finish("plain", (0.8, 0.9, 0.88), Material("glass", "", roughness=0.05))
CHAIN_LINK = Finish("plain", (0.8, 0.8, 0.8), Material("fence", "", 0.45, 0.3))
LIT_WINDOWS = (glow(TUNGSTEN, 6.0), glow(TUNGSTEN, 2.2), glow(COOL, 4.0))
