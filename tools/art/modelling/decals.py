"""What a livery is laid out in: shapes, words, patterns, seams and rivets, seen from a side."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fields import Field, noise, sample, smoothstep
from modelling import typefaces, wear
from modelling.atlas import Outline
from modelling.scene import Colour

Flat = tuple[float, float]
Panels = tuple[str, ...]
Pattern = Callable[[Field, Field], Field]  # how much is inked, at two coordinates in metres
Artwork = Sequence[tuple[Colour, Sequence[Outline]]]  # layers about the origin, one unit high

WHITE, INK, ORANGE = (0.78, 0.76, 0.74), (0.014, 0.014, 0.016), (0.8, 0.17, 0.012)
PAINT, SHADE = (0.0, 0.9, 0.0), (0.0, 0.42, 0.0)  # the driver's colour, and a darker tone of it
STEEL, GAP = (0.55, 0.55, 0.57), (0.004, 0.004, 0.004)

SIDES = ("left", "right")
EVERYWHERE: Outline = ()
EDGE_M = 0.0015  # of a pattern's marks
SEAM_WIDTH, RIVET_RADIUS = 0.005, 0.0055

# Which way each view's first coordinate runs for a reader, who stands in front to see the top.
READING = {"left": (-1, 1), "right": (1, 1), "back": (-1, 1), "front": (1, 1), "top": (1, -1)}


class Film(NamedTuple):
    roughness: float
    metalness: float
    rise: float  # in pixels


VINYL, MATTE = Film(0.22, 0.0, 0.0), Film(0.62, 0.0, 0.0)
LACQUERED = Film(wear.PAINT_ROUGHNESS, wear.PAINT_METALNESS, 0.0)
BARE, RIVET, GROOVE = Film(0.42, 1.0, 0.0), Film(0.3, 1.0, 1.6), Film(0.8, 0.0, -1.6)


class Decal(NamedTuple):
    colour: Colour
    panels: Panels
    view: str  # "left" and "right" take (z, y), "top" (x, z), and "back" and "front" (x, y)
    outlines: Sequence[Outline]
    film: Film = VINYL
    pattern: Pattern | None = None  # within the outlines


def disc(centre: Flat, radius: float) -> Outline:
    angles = (math.tau * step / 24 for step in range(24))
    return [(centre[0] + radius * math.cos(it), centre[1] + radius * math.sin(it)) for it in angles]


def block(left: float, low: float, right: float, high: float, lean: float = 0.0) -> Outline:
    return [(left - lean, low), (right - lean, low), (right + lean, high), (left + lean, high)]


def line(path: Sequence[Flat], width: float) -> list[Outline]:
    legs: list[Outline] = []
    for start, end in zip(path, path[1:]):
        share = width / 2 / math.dist(start, end)
        x, y = share * (start[1] - end[1]), share * (end[0] - start[0])
        legs.append([(at[0] + side * x, at[1] + side * y)
                     for at, side in ((start, 1), (start, -1), (end, -1), (end, 1))])
    return legs


def pair(*outlines: Outline) -> list[Outline]:
    return [[(side * x, other) for x, other in it] for side in (-1, 1) for it in outlines]


def bands(inner: float, outer: float, start: float, end: float) -> list[Outline]:
    return pair(block(inner, start, outer, end))


def slash(z: float, width: float, low: float, high: float) -> Outline:
    lean = 0.3 * (high - low)
    return [(z, low), (z - width, low), (z - width - lean, high), (z - lean, high)]


def spelt(words: str, height: float, at: Flat = (0.0, 0.0), stretch: float = 1.0,
          face: Path = typefaces.HEAVY_SLANTED, spacing: float = 1.0) -> list[Outline]:
    shape = typefaces.set_type(words, height, face, spacing=spacing)
    return [[(at[0] + stretch * shape.vertices[it][0], at[1] + shape.vertices[it][1])
             for it in corners] for corners in shape.faces]


def words(colour: Colour, text: str, stretch: float = 1.0) -> Artwork:
    return [(colour, spelt(text, 1.0, stretch=stretch))]


def shadowed(artwork: Artwork) -> Artwork:
    """With a black edge that is thicker below and to the right."""
    shifts = ((-0.03, 0.03), (0.03, 0.03), (-0.03, -0.03), (0.04, -0.04), (0.08, -0.08))
    return [(INK, [[(x + right, y + up) for x, y in outline] for _, outlines in artwork
                   for outline in outlines for right, up in shifts]), *artwork]


def stuck(artwork: Artwork, panels: Panels, views: Sequence[str], at: Flat, height: float,
          turn_deg: float = 0.0) -> list[Decal]:
    """It reads the right way round in each view. `turn_deg` is from the first coordinate on."""
    def placed(outline: Outline, view: str) -> Outline:
        turn = height * np.exp(1j * math.radians(turn_deg))
        points = (complex(x * READING[view][0], y * READING[view][1]) * turn for x, y in outline)
        return [(at[0] + it.real, at[1] + it.imag) for it in points]

    return [Decal(colour, panels, view, [placed(it, view) for it in outlines])
            for view in views for colour, outlines in artwork]


def both_sides(colour: Colour, panels: Panels, *outlines: Outline, film: Film = VINYL,
               pattern: Pattern | None = None) -> list[Decal]:
    return [Decal(colour, panels, view, outlines, film, pattern) for view in SIDES]


def seams(panels: Panels, views: Sequence[str], *paths: Sequence[Flat]) -> list[Decal]:
    outlines = [leg for path in paths for leg in line(path, SEAM_WIDTH)]
    return [Decal(GAP, panels, view, outlines, GROOVE) for view in views]


def rivets(panels: Panels, views: Sequence[str], pitch: float,
           *paths: Sequence[Flat]) -> list[Decal]:
    heads = [(start[0] + (end[0] - start[0]) * step / count,
              start[1] + (end[1] - start[1]) * step / count)
             for path in paths for start, end in zip(path, path[1:])
             for count in [max(round(math.dist(start, end) / pitch), 1)]
             for step in range(count + 1)]
    return [Decal(colour, panels, view, [disc(it, size * RIVET_RADIUS) for it in heads], film)
            for view in views for colour, size, film in ((INK, 1.45, MATTE), (STEEL, 1.0, RIVET))]


def _ramp(start: float, end: float, value: Field) -> Field:
    return np.asarray(np.clip((value - start) / (end - start), 0.0, 1.0))


def along_the_top(pattern: Pattern) -> Pattern:
    """One that is made for a side, turned to run the same way on top, alike left and right."""
    return lambda x, z: pattern(z, np.abs(x))


def dashes(none_z: float, all_z: float, row_m: float, seed: int) -> Pattern:
    """Slanted streaks, which run together from one end to the other."""
    chances = np.random.default_rng(seed).random((64, 64))

    def inked(z: Field, y: Field) -> Field:
        row = np.floor(y / row_m).astype(int) % len(chances)
        length = row_m * (3 + 6 * chances[row, 0])
        cell = np.floor((z + 1.2 * y) / length + chances[row, 1])
        middle_z = (cell + 0.5 - chances[row, 1]) * length - 1.2 * np.floor(y / row_m) * row_m
        return np.asarray(1.0 * (chances[row, cell.astype(int) % len(chances)]
                                 < _ramp(none_z, all_z, middle_z)))
    return inked


def halftone(none_z: float, all_z: float, pitch_m: float) -> Pattern:
    def inked(z: Field, y: Field) -> Field:
        off = [(it / pitch_m / math.sqrt(2)) % 1 - 0.5 for it in (z + y, z - y)]
        radius = 0.72 * _ramp(none_z, all_z, z + 0.3 * y)
        return smoothstep(0.0, 2 * EDGE_M, pitch_m * (radius - np.hypot(off[0], off[1])))
    return inked


def scales(none_z: float, all_z: float, pitch_m: float) -> Pattern:
    """Hexagons, which grow until only a thin line parts them."""
    def inked(z: Field, y: Field) -> Field:
        reaches = []
        for shift in (0.0, 0.5):
            up = np.abs((y / pitch_m + shift) % 1 - 0.5)
            along = np.abs((z / pitch_m / math.sqrt(3) + shift) % 1 - 0.5) * math.sqrt(3)
            reaches.append(np.maximum(up, 0.5 * up + math.sqrt(0.75) * along))
        size = 0.44 * np.sqrt(_ramp(none_z, all_z, z))
        return smoothstep(0.0, 2 * EDGE_M, pitch_m * (size - np.minimum(*reaches)))
    return inked


def contours(seed: int) -> Pattern:
    """A map's lines of equal height."""
    cells, cell_m, width_m = 512, 0.014, 0.005
    land = 2.6 * noise(np.random.default_rng(seed), cells, 110, 28, 1.4, 1.8)
    slope = np.hypot(*np.gradient(land)) / cell_m

    def inked(z: Field, y: Field) -> Field:
        at = (y / cell_m + cells / 2, z / cell_m + cells / 2)
        off_m = np.abs(sample(land, *at) % 1 - 0.5) / np.maximum(sample(slope, *at), 2.0)
        return 1 - smoothstep(width_m / 2 - EDGE_M, width_m / 2 + EDGE_M, off_m)
    return inked
