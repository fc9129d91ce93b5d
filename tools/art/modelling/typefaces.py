"""Words as flat shapes, in the faces that stickers and dials are set in."""

from functools import cache
from pathlib import Path

import bpy

from furniture.printing import FONT, UPRIGHT_FONT
from modelling.shapes import Shape, text_shape

RACING = FONT
PLAIN = UPRIGHT_FONT
HEAVY = FONT.parent / "RobotoTTF" / "Roboto-Black.ttf"
HEAVY_SLANTED = HEAVY.with_name("Roboto-BlackItalic.ttf")


@cache
def _drawn(text: str, face: Path, facets: int, spacing: float) -> Shape:
    return text_shape(text, font=bpy.data.fonts.load(str(face), check_existing=True),
                      resolution_u=facets, space_character=spacing)


def set_type(text: str, height: float, face: Path, facets: int = 3, spacing: float = 1.0) -> Shape:
    """Centred on the origin and read from +Z. `height` is a capital's."""
    capital = max(it[1] for it in _drawn("H", face, 1, 1.0).vertices)
    shape = _drawn(text, face, facets, spacing)
    across = [it[0] for it in shape.vertices]
    middle = (-(min(across) + max(across)) / 2, -capital / 2, 0.0)
    return shape.moved(middle).warped(lambda vertex: tuple(vertex * (height / capital)))
