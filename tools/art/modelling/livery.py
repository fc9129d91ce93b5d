"""Paints panels: graphics projected onto the car, then chips, scratches and a little dirt."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from fields import Field, Random, blur, mix, noise, smoothstep
from modelling import wear, weathering
from modelling.atlas import Atlas, Outline, lay_out, split_sheet, stencil
from modelling.finishes import LINING
from modelling.pieces import Finish, Part, Piece
from modelling.scene import Colour
from modelling.shapes import lettering

LEVEL = 0.9

WHITE, INK, ORANGE = (0.78, 0.76, 0.74), (0.014, 0.014, 0.016), (0.8, 0.17, 0.012)

# Brown that is blended with green comes out olive once the green is swapped, so dust on the paint
# is grey, and mud has hard edges.
PALE_DUST, MUD = (0.3, 0.27, 0.27), (0.2, 0.135, 0.1)
SCUFF, PRIMER, BARE_METAL = (0.5, 0.5, 0.5), (0.07, 0.07, 0.075), (0.62, 0.62, 0.64)
DARKEST = 0.15
SOFTNESS_PIXELS = 0.5  # a block of a compressed texture cannot hold three colours with hard edges

Harm = Callable[[wear.Layers, Field, Field], None]  # given each pixel's exposure, and scratches


class Decal(NamedTuple):
    colour: Colour
    panels: tuple[str, ...]
    view: str  # "left" and "right" take (z, y), "top" (x, z), and "back" and "front" (x, y)
    outlines: Sequence[Outline]


def spelt(words: str, height: float, at: tuple[float, float], stretch: float) -> list[Outline]:
    """A negative stretch is for a view whose first coordinate runs to the reader's left."""
    shape = lettering(words, height, 0.018)
    return [[(at[0] + stretch * shape.vertices[it][0], at[1] + shape.vertices[it][1])
             for it in face] for face in shape.faces]


def both_sides(colour: Colour, panel: str, *outlines: Outline) -> list[Decal]:
    return [Decal(colour, (panel,), view, outlines) for view in ("left", "right")]


def side_words(colour: Colour, panel: str, words: str, height: float, z: float,
               y: float) -> list[Decal]:
    return [Decal(colour, (panel,), view, spelt(words, height, (z, y), stretch))
            for view, stretch in (("left", -1.0), ("right", 1.0))]


def pair(*outlines: Outline) -> list[Outline]:
    return [[(side * x, other) for x, other in it] for side in (-1, 1) for it in outlines]


def bands(inner: float, outer: float, start: float, end: float) -> list[Outline]:
    return pair([(inner, start), (outer, start), (outer, end), (inner, end)])


def slash(z: float, width: float, low: float, high: float) -> Outline:
    lean = 0.3 * (high - low)
    return [(z, low), (z - width, low), (z - width - lean, high), (z - lean, high)]


def _coverage(atlas: Atlas, decal: Decal) -> Field:
    x, y, z = np.moveaxis(atlas.place, 2, 0)
    right, up, seen = {
        "left": (z, y, x > 0), "right": (z, y, x < 0), "top": (x, z, True),
        "back": (x, y, atlas.normal[..., 2] < 0), "front": (x, y, atlas.normal[..., 2] > 0),
    }[decal.view]
    chosen = atlas.on(*decal.panels) & seen
    amount = np.zeros(chosen.shape)
    amount[chosen] = stencil(decal.outlines, right[chosen], up[chosen])
    return amount


def _exposure(atlas: Atlas, grain: Field, low: Field) -> Field:
    """Highest at edges, on creases and where stones strike."""
    bend = sum(np.linalg.norm(np.roll(atlas.normal, 1, axis) - atlas.normal, axis=2)
               for axis in (0, 1))
    crease = smoothstep(0.01, 0.04, blur(np.minimum(bend, 0.05), 1.5))
    ahead = smoothstep(0.1, 0.7, atlas.normal[..., 2])
    edge = np.minimum(2 * blur(atlas.outside, 6.0), 1.0)
    return np.asarray(grain + 2.6 * edge + 0.9 * crease + 0.6 * (low + ahead))


def chip_paint(layers: wear.Layers, exposure: Field, scratches: Field) -> None:
    layers.cover(0.35 * scratches, SCUFF, 0.55, 0.0, -0.3)
    layers.cover(smoothstep(3.1, 3.25, exposure), PRIMER, 0.7, 0.0, -0.4)
    layers.cover(smoothstep(3.45, 3.6, exposure), BARE_METAL, 0.42, 0.7, -0.3)


def scuff_plastic(layers: wear.Layers, exposure: Field, scratches: Field) -> None:
    """Plastic is coloured right through, so it only turns pale and dull."""
    layers.cover(0.1 * scratches, SCUFF, 0.8, 0.0, -1.0)
    layers.cover(0.3 * smoothstep(3.0, 3.9, exposure), SCUFF, 0.9, 0.0, -0.5)


def _add_wear(layers: wear.Layers, atlas: Atlas, random: Random, sill_y: float, harm: Harm) -> None:
    size = len(atlas.outside)
    low = 1 - smoothstep(sill_y, sill_y + 0.5, atlas.place[..., 1])
    grain = noise(random, size, 24, 3, 0.6, 1.5) + 0.5 * noise(random, size, size / 8, 60)
    # The space between the panels stays plain, which keeps the file small.
    used = atlas.owner >= 0
    harm(layers, used * _exposure(atlas, grain, low), used * wear.scratches(random, size, 380, 140))

    streaks = noise(random, size, size / 12, 6, 0.8, 3.0)
    film = 0.01 + used * (0.1 * low + 0.1 * (1 - atlas.openness)) * (1 + 0.35 * streaks)
    layers.colour = mix(layers.colour, np.array(PALE_DUST), np.clip(film, 0.0, 1.0)[..., None])
    splashes = used * smoothstep(0.0, 0.2, 0.4 * streaks - grain - 4.6 + 3.2 * low)
    layers.cover(splashes, MUD, 0.95, 0.0, 0.8)


def _draw(atlas: Atlas, decals: Sequence[Decal], sill_y: float, harm: Harm, random: Random,
          size: int, level: float) -> wear.Layers:
    flat = np.zeros((size, size))
    layers = wear.Layers(np.dstack([flat, flat + level, flat]), flat.copy(),
                         flat + wear.PAINT_ROUGHNESS, flat.copy())
    for decal in decals:
        layers.cover(_coverage(atlas, decal), decal.colour, 0.5, 0.0, 0.15)
    _add_wear(layers, atlas, random, sill_y, harm)
    channels = np.moveaxis(layers.colour, 2, 0)
    layers.colour = np.dstack([blur(it, SOFTNESS_PIXELS) for it in channels])
    layers.occlusion = mix(DARKEST, 1.0, atlas.openness)
    return layers


def paint(body: Sequence[Piece], name: str, prefixes: tuple[str, ...], decals: Sequence[Decal],
          pixels: int, sill_y: float, harm: Harm = chip_paint) -> None:
    """Gives one image to the outer sides of some panels, whose first parts are their sheets."""
    panels = [it for it in body if it.name.startswith(prefixes)]
    sides = {it.name: split_sheet(it.parts[0].shape.moved(it.origin)) for it in panels}
    atlas = lay_out({panel: outer for panel, (outer, _) in sides.items()}, pixels,
                    weathering.occluder(body))
    surface = wear.Surface(name, LEVEL, partial(_draw, atlas, decals, sill_y, harm), pixels,
                           occluded=True, glossy=True)
    for it in panels:
        outer, inner = (side.moved([-x for x in it.origin]) for side in sides[it.name])
        it.parts[:1] = [Part(Finish(surface, None), outer, uvs=atlas.uvs[it.name]),
                        Part(LINING, inner)]
