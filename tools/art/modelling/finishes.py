"""The finishes that cars are made of."""

from dataclasses import replace

from modelling import wear
from modelling.pieces import Finish
from modelling.wear import Surface

_COATED = Surface("coated", 0.8, wear.coating, chips=True, colour_step=2, relief_step=2)
_POWDER = Surface("powder", 0.16, wear.coating, chips=True, tile_m=0.45, relief_step=2)
_METAL = Surface("metal", 0.8, wear.metal, chips=True, colour_step=2, relief_step=2)
_MATTE = Surface("matte", 0.25, wear.matte, tile_m=0.45, colour_step=2, relief_step=2)
_FABRIC = Surface("fabric", 0.8, wear.fabric, pixels=256, tile_m=0.16)

# The game swaps green for the player's colour, so nothing else may be green.
ENAMEL = Finish(Surface("enamel", 0.9, wear.green_enamel, 256, tile_m=0.35, glossy=True), None)

FRAME = Finish(_POWDER, (0.035, 0.037, 0.042))
BLACK = Finish(_POWDER, (0.014, 0.014, 0.016))
WHITE = Finish(_COATED, (0.76, 0.74, 0.7))
INK = Finish(_POWDER, (0.006, 0.006, 0.008))
ORANGE = Finish(_COATED, (0.8, 0.17, 0.012))
RED = Finish(_COATED, (0.38, 0.014, 0.01))
LINING = Finish(_COATED, (0.3, 0.3, 0.29))  # primer, on the inner sides of panels
ARM = Finish(_COATED, (0.6, 0.6, 0.62))

ALLOY = Finish(_METAL, (0.55, 0.57, 0.62))
# The seams of its mapping keep a thin plate's two sides apart in the levels of detail.
SHEET_ALLOY = replace(ALLOY, surface=replace(_METAL, boxed=True))
CHROME = Finish(_METAL, (0.72, 0.75, 0.8))
TITANIUM = Finish(_METAL, (0.36, 0.39, 0.46))
CAST = Finish(_METAL, (0.34, 0.33, 0.33))
SILVER = Finish(_COATED, (0.55, 0.55, 0.57))  # paint, which stays bright where metal mirrors shade
IRON = Finish(_METAL, (0.11, 0.105, 0.11))
GOLD = Finish(_METAL, (0.7, 0.46, 0.16))
BLUE = Finish(_METAL, (0.05, 0.11, 0.26))
HEADER = Finish(_METAL, (0.78, 0.55, 0.32))
SCORCHED = Finish(_METAL, (0.15, 0.14, 0.3))

RUBBER = Finish(_MATTE, (0.018, 0.018, 0.019))
SOOT = Finish(_MATTE, (0.004, 0.004, 0.004))
CLOTH = Finish(_MATTE, (0.035, 0.035, 0.04))
SUIT_TRIM = Finish(_FABRIC, (0.02, 0.02, 0.025))
WEBBING = Finish(_FABRIC, (0.36, 0.008, 0.008))
VISOR = Finish(Surface("visor", 0.8, wear.polished, pixels=64), (0.06, 0.07, 0.14))
SUEDE = Finish(Surface("suede", 0.1, wear.suede, 128, tile_m=0.12), (0.06, 0.06, 0.066))
CARBON = Finish(Surface("carbon", 0.07, wear.twill, 128, tile_m=0.06, boxed=True), None)

RACE_NUMBER = Finish(Surface("placard", 0.8, wear.placard, pixels=256), None, "race_number")
BRAKE_LIGHT = Finish(_COATED, (0.16, 0.003, 0.003), "brake_light", (1.0, 0.0, 0.0))
HEADLIGHT = Finish(_COATED, (0.7, 0.68, 0.62), "headlight", (0.9, 0.85, 0.72))

# Not a `headlight`, which would drag the beams away from the main lamps.
FOG_LAMP = Finish(_COATED, (0.8, 0.45, 0.03), "fog_lamp", (1.0, 0.5, 0.03))
