"""Paints the panels: graphics projected onto the car, then chips, scratches and a little dirt."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from fields import Field, Random, blur, mix, noise, smoothstep
from jackal.materials import LINING
from modelling import wear, weathering
from modelling.atlas import Atlas, Outline, lay_out, split_sheet, stencil
from modelling.pieces import Finish, Part, Piece
from modelling.scene import Colour
from modelling.shapes import lettering

PIXELS = 2048
LEVEL = 0.9

# The flanks are seen from closest, so they have an image to themselves.
FLANKS = ("panel_door", "panel_fin")
TOPS = ("panel_bonnet", "panel_roof", "panel_deck", "panel_quarter", "panel_tail", "panel_wing")

WHITE, INK, ORANGE = (0.78, 0.76, 0.74), (0.014, 0.014, 0.016), (0.8, 0.17, 0.012)

# Brown that is blended with green comes out olive once the green is swapped, so dust on the paint
# is grey, and mud has hard edges.
PALE_DUST, MUD = (0.3, 0.27, 0.27), (0.2, 0.135, 0.1)
SCUFF, PRIMER, BARE_METAL = (0.5, 0.5, 0.5), (0.07, 0.07, 0.075), (0.62, 0.62, 0.64)
DARKEST = 0.15
SOFTNESS_PIXELS = 0.5  # a block of a compressed texture cannot hold three colours with hard edges


class Decal(NamedTuple):
    colour: Colour
    panels: tuple[str, ...]
    view: str  # "left" and "right" take (z, y), "top" takes (x, z), and "back" takes (x, y)
    outlines: Sequence[Outline]


def _words(words: str, height: float, at: tuple[float, float], stretch: float) -> list[Outline]:
    """A negative stretch is for a view whose first coordinate runs to the reader's left."""
    shape = lettering(words, height, 0.018)
    return [[(at[0] + stretch * shape.vertices[it][0], at[1] + shape.vertices[it][1])
             for it in face] for face in shape.faces]


def _both_sides(colour: Colour, panel: str, *outlines: Outline) -> list[Decal]:
    return [Decal(colour, (panel,), view, outlines) for view in ("left", "right")]


def _side_words(colour: Colour, panel: str, words: str, height: float, z: float,
                y: float) -> list[Decal]:
    return [Decal(colour, (panel,), view, _words(words, height, (z, y), stretch))
            for view, stretch in (("left", -1.0), ("right", 1.0))]


def _pair(*outlines: Outline) -> list[Outline]:
    return [[(side * x, other) for x, other in it] for side in (-1, 1) for it in outlines]


def _bands(inner: float, outer: float, start: float, end: float) -> list[Outline]:
    return _pair([(inner, start), (outer, start), (outer, end), (inner, end)])


def _slash(z: float, width: float, low: float, high: float) -> Outline:
    lean = 0.3 * (high - low)
    return [(z, low), (z - width, low), (z - width - lean, high), (z - lean, high)]


def _flank_decals() -> list[Decal]:
    door, fin = FLANKS
    sweep = [(1.3, 0.45), (1.3, 0.74), (0.75, 0.83), (0.1, 0.83), (-0.3, 0.7), (-0.9, 0.86),
             (-0.9, 0.45)]
    pinstripe = [(1.3, 0.755), (0.75, 0.845), (0.0, 0.845), (0.0, 0.86), (0.75, 0.86), (1.3, 0.77)]
    fin_edge = [(-0.5, 1.18), (-0.5, 1.29), (-0.88, 1.36), (-1.4, 1.55), (-1.4, 1.18)]
    return [
        *_both_sides(INK, door, sweep), *_both_sides(INK, fin, fin_edge),
        *_both_sides(WHITE, door, pinstripe, _slash(-0.36, 0.05, 0.76, 1.06),
                     _slash(-0.44, 0.025, 0.78, 1.08)),
        *_side_words(WHITE, door, "JACKAL", 0.085, 0.42, 0.755),
        *_side_words(WHITE, door, "ROOST", 0.058, 0.4, 0.9),
        *_side_words(WHITE, door, "DESERT SERIES", 0.026, 0.4, 0.955),
        *_side_words(ORANGE, door, "LONG TRAVEL", 0.03, 0.42, 0.665),
        *_side_words(WHITE, fin, "V8", 0.13, -0.77, 1.5),
        *_side_words(WHITE, fin, "510 NM", 0.04, -1.06, 1.535),
    ]


def _top_decals() -> list[Decal]:
    bonnet, roof, deck, quarter, tail, wing = ((it,) for it in TOPS)
    spine = (*roof, *deck, *quarter)
    return [
        Decal(INK, bonnet, "top", _pair([(0.0, 2.2), (0.03, 2.2), (0.15, 0.55), (0.0, 0.55)])),
        Decal(WHITE, bonnet, "top", _pair([(0.04, 2.2), (0.06, 2.2), (0.23, 0.55), (0.17, 0.55)])),
        Decal(INK, spine, "top", _bands(0.0, 0.33, 0.3, -2.2)),
        Decal(WHITE, spine, "top", _bands(0.33, 0.36, 0.3, -2.2)),
        Decal(INK, tail, "back", _bands(0.0, 0.21, 1.2, 1.6)),
        Decal(INK, wing, "top", _bands(0.0, 0.46, -1.3, -2.0)),
        Decal(WHITE, wing, "top", _bands(0.46, 0.485, -1.3, -2.0)),
        Decal(WHITE, wing, "back", _words("JACKAL", 0.07, (0.0, 1.682), -1.75)),
        *_side_words(WHITE, "panel_quarter", "ROOST", 0.045, -1.64, 1.49),
    ]


def _coverage(atlas: Atlas, decal: Decal) -> Field:
    x, y, z = np.moveaxis(atlas.place, 2, 0)
    right, up, seen = {
        "left": (z, y, x > 0), "right": (z, y, x < 0), "top": (x, z, True),
        "back": (x, y, atlas.normal[..., 2] < 0),
    }[decal.view]
    chosen = atlas.on(*decal.panels) & seen
    amount = np.zeros(chosen.shape)
    amount[chosen] = stencil(decal.outlines, right[chosen], up[chosen])
    return amount


def _add_wear(layers: wear.Layers, atlas: Atlas, random: Random) -> None:
    """Paint chips at edges, on creases and where stones strike."""
    size = len(atlas.outside)
    bend = sum(np.linalg.norm(np.roll(atlas.normal, 1, axis) - atlas.normal, axis=2)
               for axis in (0, 1))
    crease = smoothstep(0.01, 0.04, blur(np.minimum(bend, 0.05), 1.5))
    low = 1 - smoothstep(0.45, 0.95, atlas.place[..., 1])
    ahead = smoothstep(0.1, 0.7, atlas.normal[..., 2])
    grain = noise(random, size, 24, 3, 0.6, 1.5) + 0.5 * noise(random, size, size / 8, 60)
    # The space between the panels stays plain, which keeps the file small.
    used = atlas.owner >= 0
    edge = np.minimum(2 * blur(atlas.outside, 6.0), 1.0)
    exposure = used * (grain + 2.6 * edge + 0.9 * crease + 0.6 * (low + ahead))
    layers.cover(0.35 * used * wear.scratches(random, size, 380, 140), SCUFF, 0.55, 0.0, -0.3)
    layers.cover(smoothstep(3.1, 3.25, exposure), PRIMER, 0.7, 0.0, -0.4)
    layers.cover(smoothstep(3.45, 3.6, exposure), BARE_METAL, 0.42, 0.7, -0.3)

    streaks = noise(random, size, size / 12, 6, 0.8, 3.0)
    film = 0.01 + used * (0.1 * low + 0.1 * (1 - atlas.openness)) * (1 + 0.35 * streaks)
    layers.colour = mix(layers.colour, np.array(PALE_DUST), np.clip(film, 0.0, 1.0)[..., None])
    splashes = used * smoothstep(0.0, 0.2, 0.4 * streaks - grain - 4.6 + 3.2 * low)
    layers.cover(splashes, MUD, 0.95, 0.0, 0.8)


def _draw(atlas: Atlas, decals: Sequence[Decal], random: Random, size: int,
          level: float) -> wear.Layers:
    flat = np.zeros((size, size))
    layers = wear.Layers(np.dstack([flat, flat + level, flat]), flat.copy(),
                         flat + wear.PAINT_ROUGHNESS, flat.copy())
    for decal in decals:
        layers.cover(_coverage(atlas, decal), decal.colour, 0.5, 0.0, 0.15)
    _add_wear(layers, atlas, random)
    channels = np.moveaxis(layers.colour, 2, 0)
    layers.colour = np.dstack([blur(it, SOFTNESS_PIXELS) for it in channels])
    layers.occlusion = mix(DARKEST, 1.0, atlas.openness)
    return layers


def paint(body: Sequence[Piece]) -> None:
    """Gives the livery to the outer side of each panel's first part, which is its sheet."""
    tree = weathering.occluder(body)
    for name, names, decals in (("flanks", FLANKS, _flank_decals()), ("tops", TOPS, _top_decals())):
        panels = [it for it in body if it.name.startswith(names)]
        sides = {it.name: split_sheet(it.parts[0].shape.moved(it.origin)) for it in panels}
        atlas = lay_out({panel: outer for panel, (outer, _) in sides.items()}, PIXELS, tree)
        surface = wear.Surface(name, LEVEL, partial(_draw, atlas, decals), PIXELS, occluded=True,
                               glossy=True)
        for it in panels:
            outer, inner = (side.moved([-x for x in it.origin]) for side in sides[it.name])
            it.parts[:1] = [Part(Finish(surface, None), outer, uvs=atlas.uvs[it.name]),
                            Part(LINING, inner)]
