"""Paints panels: graphics projected onto the car, then stone chips, and dirt from the tyres."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from fields import Field, Indices, Random, blur, mix, noise, sample, smoothstep
from modelling import wear, weathering
from modelling.atlas import Atlas, lay_out, split_sheet, stencil
from modelling.decals import GAP, GROOVE, PAINT, Decal, Panels
from modelling.finishes import LINING
from modelling.pieces import Finish, Part, Piece
from modelling.shapes import Point

# Dust whose green lies near midway between its red and its blue keeps its hue through repainting,
# so long as enough paint shows under it. Mud hides the paint, and so has hard edges.
DUST, MUD = (0.33, 0.21, 0.135), (0.19, 0.125, 0.08)
THICKEST_FILM, DUST_ROUGHNESS = 0.42, 0.8
SCUFF, PRIMER, BARE_METAL = (0.5, 0.5, 0.5), (0.07, 0.07, 0.075), (0.62, 0.62, 0.64)
DARKEST = 0.15
SOFTNESS_PIXELS = 0.45  # a block of a compressed texture cannot hold three colours with hard edges
SPRAY_REACH_M = 1.0
STREAK_CELLS, STREAK_CELL_M = 1024, 0.0065

Harm = Callable[[wear.Layers, Field, Field], None]  # given each pixel's exposure, and scratches


class Usage(NamedTuple):
    """How a car's panels get dirty and worn."""

    sill_y: float
    hubs: Sequence[Point]
    harm: Harm


def chip_paint(layers: wear.Layers, exposure: Field, scratches: Field) -> None:
    layers.cover(0.12 * scratches, SCUFF, 0.55)
    layers.cover(smoothstep(3.6, 3.75, exposure), PRIMER, 0.7, 0.0, -0.4)
    layers.cover(smoothstep(3.95, 4.1, exposure), BARE_METAL, 0.42, 0.7, -0.3)


def scuff_plastic(layers: wear.Layers, exposure: Field, scratches: Field) -> None:
    """Plastic is coloured right through, so it only turns pale and dull."""
    layers.cover(0.07 * scratches, SCUFF, 0.8)
    layers.cover(0.25 * smoothstep(3.3, 4.2, exposure), SCUFF, 0.9, 0.0, -0.5)


def _add_decals(layers: wear.Layers, atlas: Atlas, decals: Sequence[Decal]) -> None:
    @cache
    def seen(panels: Panels, view: str) -> tuple[Indices, Indices, Field, Field]:
        x, y, z = np.moveaxis(atlas.place, 2, 0)
        right, up, facing = {
            "left": (z, y, x > 0), "right": (z, y, x < 0), "top": (x, z, True),
            "back": (x, y, atlas.normal[..., 2] < 0), "front": (x, y, atlas.normal[..., 2] > 0),
        }[view]
        rows, columns = np.nonzero(atlas.on(*panels) & facing)
        return rows, columns, right[rows, columns], up[rows, columns]

    for decal in decals:
        rows, columns, right, up = seen(decal.panels, decal.view)
        near, amount = (stencil(decal.outlines, right, up) if any(decal.outlines)
                        else (np.arange(len(up)), np.ones(len(up))))
        if decal.pattern:
            amount *= decal.pattern(right[near], up[near])
        layers.cover_at((rows[near], columns[near]), amount, decal.colour, *decal.film)


def _exposure(atlas: Atlas, grain: Field, spray: Field) -> Field:
    """Highest at edges and where stones strike."""
    ahead = smoothstep(0.1, 0.7, atlas.normal[..., 2])
    edge = np.minimum(2 * blur(atlas.outside, 5.0), 1.0)
    return np.asarray(grain + 2.4 * edge + 0.9 * ahead + 1.2 * spray)


def _streaks(atlas: Atlas, random: Random) -> Field:
    """Noise that is drawn out along the car, and rises towards its tail as the air does."""
    x, y, z = np.moveaxis(atlas.place, 2, 0)
    field = noise(random, STREAK_CELLS, 60, 2.5, 0.55, 9.0)
    return sample(field, (y + 0.22 * z + 0.9 * x) / STREAK_CELL_M % (STREAK_CELLS - 2),
                  z / STREAK_CELL_M + STREAK_CELLS / 2)


def _spray(atlas: Atlas, hubs: Sequence[Point]) -> Field:
    """From 0 to 1: a fan behind each tyre, which flanks take and the tops of panels escape."""
    _, y, z = np.moveaxis(atlas.place, 2, 0)
    total = np.zeros_like(y)
    for _, radius, hub_z in hubs:
        behind = hub_z - z
        beyond = np.maximum(np.hypot(0.65 * behind, 1.6 * (y - radius)) - 1.8 * radius, 0.0)
        total += smoothstep(-radius, radius, behind) * np.exp(-beyond / SPRAY_REACH_M)
    return np.asarray(np.minimum(total, 1.0) * (1 - smoothstep(0.3, 0.9, atlas.normal[..., 1])))


def _add_wear(layers: wear.Layers, atlas: Atlas, random: Random, usage: Usage) -> None:
    size = len(atlas.outside)
    # The space between the panels stays plain, which keeps the file small.
    used = atlas.owner >= 0
    grain, streaks = noise(random, size, 14, 3, 0.6, 1.5), _streaks(atlas, random)
    spray = _spray(atlas, usage.hubs)
    usage.harm(layers, used * _exposure(atlas, grain, spray),
               used * wear.scratches(random, size, 260, 90))

    low = 1 - smoothstep(usage.sill_y, usage.sill_y + 0.35, atlas.place[..., 1])
    wake = smoothstep(0.3, 0.9, -atlas.normal[..., 2])
    settled = 0.22 * spray**3 + 0.06 * low + 0.03 * wake + 0.06 * (1 - atlas.openness)
    film = used * np.clip(settled * (1 + 0.6 * streaks), 0.0, THICKEST_FILM)
    layers.colour = mix(layers.colour, np.array(DUST), film[..., None])
    # In steps, since a smooth drift would fill the file.
    dulled = np.round(4 * np.sqrt(film / THICKEST_FILM)) / 4
    layers.roughness = mix(layers.roughness, DUST_ROUGHNESS, dulled)
    layers.metalness *= 1 - dulled
    flung = 0.75 * streaks - 0.65 * grain - 4.6 + 3.0 * spray + 0.5 * low
    layers.cover(used * smoothstep(0.0, 0.15, flung), MUD, 0.95)


def _draw(atlas: Atlas, decals: Sequence[Decal], usage: Usage, random: Random, size: int,
          level: float) -> wear.Layers:
    flat = np.zeros((size, size))
    layers = wear.Layers(np.dstack([flat, flat + level, flat]), flat.copy(),
                         flat + wear.PAINT_ROUGHNESS, flat + wear.PAINT_METALNESS)
    _add_decals(layers, atlas, decals)
    _add_wear(layers, atlas, random, usage)
    # A dark edge shows where panels meet from further off than the gap between them does.
    rim = smoothstep(0.08, 0.35, blur(atlas.outside, 1.3))
    layers.cover(0.9 * rim * (atlas.owner >= 0), GAP, *GROOVE[:2])
    channels = np.moveaxis(layers.colour, 2, 0)
    layers.colour = np.dstack([blur(it, SOFTNESS_PIXELS) for it in channels])
    layers.occlusion = mix(DARKEST, 1.0, atlas.openness)
    return layers


def paint(body: Sequence[Piece], name: str, prefixes: Panels, decals: Sequence[Decal],
          pixels: int, usage: Usage) -> None:
    """Gives one image to the outer sides of some panels, whose first parts are their sheets."""
    panels = [it for it in body if it.name.startswith(prefixes)]
    sides = {it.name: split_sheet(it.parts[0].shape.moved(it.origin)) for it in panels}
    atlas = lay_out({panel: outer for panel, (outer, _) in sides.items()}, pixels,
                    weathering.occluder(body))
    surface = wear.Surface(name, PAINT[1], partial(_draw, atlas, decals, usage), pixels,
                           occluded=True, glossy=True, relief_step=2)
    for it in panels:
        outer, inner = (side.moved([-x for x in it.origin]) for side in sides[it.name])
        it.parts[:1] = [Part(Finish(surface, None), outer, uvs=atlas.uvs[it.name]),
                        Part(LINING, inner)]
